slug: gce-non-masquerade-range-unset
title: nodeup stops on a cluster with GCE's own pod networking
errorMessage: 'ContainerdBuilder: NonMasqueradeCIDR is not set'
area: nodeup
deterministic: true
products: [kops]
clouds: [gce]
bug:
  fixedIn: [1.26.2, 1.27.0-alpha.2]
  pullRequests: [15033, 15035]
documentation: >-
  With `spec.networking.gce`, kOps left `nonMasqueradeCIDR` empty, but nodeup needed it to set up containerd. No machine
  joins.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error building loader: building *model.ContainerdBuilder: NonMasqueradeCIDR is not set'
  noMatch:
    - "NonMasqueradeCIDR not set; can't auto-assign dependent subnets"
