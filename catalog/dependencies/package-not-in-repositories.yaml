slug: package-not-in-repositories
title: The distribution has no package of that name
errorMessage: 'E: Unable to locate package %s'
captures: [package]
otherMessages:
  - "E: Package '%s' has no installation candidate"
  - 'Error: Unable to find a match: %s'
distinguishedBy: [package]
area: dependencies
symptomOf: [nodeup-package-install-failed]
documentation: >-
  `{package}` is misspelt or is not in this release of the distribution, or the package lists were not fetched.
solutions:
  - >-
    Check that `apt-get update` or `dnf makecache` succeeds first, then look up the package's name for this release.
examples:
  match:
    - 'E: Unable to locate package widget-tools'
  noMatch:
    - 'Selecting previously unselected package socat.'
