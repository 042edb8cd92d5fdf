slug: dnf-missing
title: nodeup cannot find dnf on the machine
errorMessage: 'error installing package %q: fork/exec /usr/bin/dnf: no such file or directory'
area: nodeup
deterministic: true
products: [kops]
clouds: [aws]
versions: <1.34.0
bug:
  fixedIn: [1.32.2, 1.33.1, 1.34.0-beta.1]
  pullRequests: [17557]
  otherCause: >-
    An `image` of your own gives this error if it lacks the `dnf` of its distribution.
documentation: No package can be installed, so the machine never joins.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or set the instance group's `image` to Amazon Linux 2023.
    applies: rolling-update
examples:
  match:
    - 'error running task "Package/socat" (9m59s remaining to succeed): error installing package "socat": fork/exec /usr/bin/dnf: no such file or directory: '
  noMatch:
    - 'error installing package "socat": exit status 1: Error: Unable to find a match: socat'
