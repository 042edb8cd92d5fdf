slug: cos-mounter-address-wrong
title: nodeup downloads the mounter for Container-Optimized OS from the wrong address
errorMessage: 'response from "https://dl.k8s.io/gci-mounter/mounter.tar": HTTP 404'
area: nodeup
deterministic: true
products: [kops]
clouds: [gce]
bug:
  introducedIn: '1.27'
  fixedIn: [1.29.0-alpha.2]
  pullRequests: [15907]
documentation: >-
  The address was changed to a host that does not serve this file, so machines with that image never join.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or set the instance group's `image` to Ubuntu.
    applies: rolling-update
examples:
  match:
    - 'error running task "Archive/containerized_mounter" (9m59s remaining to succeed): error response from "https://dl.k8s.io/gci-mounter/mounter.tar": HTTP 404'
  noMatch:
    - 'error response from "https://example.com/mounter.tar": HTTP 404'
