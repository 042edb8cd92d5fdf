slug: amazon-linux-2023-unsupported
title: The nodeup on this machine does not know Amazon Linux 2023
errorMessage: 'unsupported distro%samzn-2023'
area: nodeup
deterministic: true
products: [kops]
bug:
  fixedIn: [1.27.0-alpha.2]
  pullRequests: [15241]
  otherCause: >-
    The machine runs an older nodeup if it was launched before the cluster was updated, or if `KOPS_BASE_URL` points to
    an older build.
documentation: >-
  nodeup stops on a distribution that is not in its list, so the machine never joins. Amazon Linux 2023 was added later.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or set the instance group's `image` to an earlier release of the distribution.
    applies: rolling-update
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error determining OS distribution: unsupported distro: amzn-2023'
  noMatch:
    - 'error determining OS distribution: unsupported distro: arch-rolling'
