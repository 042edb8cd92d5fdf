slug: rocky-9-unsupported
title: The nodeup on this machine does not know Rocky Linux 9
errorMessage: 'unsupported distro%srocky-9.'
area: nodeup
deterministic: true
products: [kops]
bug:
  fixedIn: [1.30.0-beta.1]
  pullRequests: [16620]
  otherCause: >-
    The machine runs an older nodeup if it was launched before the cluster was updated, or if `KOPS_BASE_URL` points to
    an older build.
documentation: >-
  nodeup stops on a distribution that is not in its list, so the machine never joins. Rocky Linux 9 was added later.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or set the instance group's `image` to an earlier release of the distribution.
    applies: rolling-update
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error determining OS distribution: unsupported distro: rocky-9.2'
  noMatch:
    - 'error determining OS distribution: unsupported distro: arch-rolling'
