slug: hetzner-cloud-controller-cidr-empty
title: Hetzner's cloud controller is started with an empty pod range
errorMessage: 'failed to parse cidr value:"" with error'
area: addons
products: [kops]
clouds: [hetzner]
versions: <1.26.0
when:
  shows:
    - hetzner
    - hcloud
bug:
  introducedIn: '1.24'
  fixedIn: [1.25.1, 1.26.0-alpha.1]
  pullRequests: [14309]
  otherCause: >-
    A controller that you installed yourself needs `--cluster-cidr` too, and exits without it.
documentation: >-
  kOps did not pass the controller `--cluster-cidr`. It exits, and nodes keep their `uninitialized` taint.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: update
examples:
  match:
    - 'error running controllers: failed to parse cidr value:"" with error:invalid CIDR address: '
  noMatch:
    - 'error running controllers: failed to parse cidr value:"10.0.0.0/33" with error:invalid CIDR address: 10.0.0.0/33'
