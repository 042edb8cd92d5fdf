slug: debian-13-unsupported
title: The nodeup on this machine does not know Debian 13
errorMessage: 'unsupported distro%sdebian-13'
area: nodeup
deterministic: true
products: [kops]
bug:
  fixedIn: [1.32.2, 1.33.1, 1.34.0-beta.1]
  pullRequests: [17550]
  otherCause: >-
    The machine runs an older nodeup if it was launched before the cluster was updated, or if `KOPS_BASE_URL` points to
    an older build.
documentation: >-
  nodeup stops on a distribution that is not in its list, so the machine never joins. Debian 13 was added later.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or set the instance group's `image` to an earlier release of the distribution.
    applies: rolling-update
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error determining OS distribution: unsupported distro "debian-13"'
  noMatch:
    - 'error determining OS distribution: unsupported distro: arch-rolling'
