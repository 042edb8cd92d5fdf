slug: test-package-not-downloaded
title: The tester could not download the Kubernetes test package
errorMessage: 'failed to download release tar %s for release %s:'
captures: [package, version]
otherMessages:
  - failed to get latest release name
  - failed to get ginkgo test package from published releases
area: e2e
documentation: >-
  The tester fetches `e2e.test` and Ginkgo for one Kubernetes version before it runs anything, so no test has run.
solutions:
  - >-
    Check that `--test-package-version` or `--test-package-marker` names a build that is published under
    `--test-package-url` and `--test-package-dir`. CI builds and releases are in different places.
examples:
  match:
    - 'F0301 10:00:00.000000 9100 ginkgo.go:215] failed to run ginkgo tester: failed to get ginkgo test package from published releases: failed to download release tar kubernetes-test-linux-amd64.tar.gz for release v1.99.0: exit status 1'
  noMatch:
    - 'I0301 10:00:00.000000 9100 package.go:61] Test package version was not specified. Defaulting to version from latest.txt'
