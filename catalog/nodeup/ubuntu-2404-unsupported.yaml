slug: ubuntu-2404-unsupported
title: The nodeup on this machine does not know Ubuntu 24.04
errorMessage: 'unsupported distro%subuntu-24.04'
area: nodeup
deterministic: true
products: [kops]
bug:
  fixedIn: [1.29.0]
  pullRequests: [16542]
  otherCause: >-
    The machine runs an older nodeup if it was launched before the cluster was updated, or if `KOPS_BASE_URL` points to
    an older build.
documentation: >-
  nodeup stops on a distribution that is not in its list, so the machine never joins. Ubuntu 24.04 was added later.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or set the instance group's `image` to an earlier release of the distribution.
    applies: rolling-update
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error determining OS distribution: unsupported distro: ubuntu-24.04'
  noMatch:
    - 'error determining OS distribution: unsupported distro: arch-rolling'
