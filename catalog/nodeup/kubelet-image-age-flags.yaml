slug: kubelet-image-age-flags
title: kOps passes the image age settings as flags that the kubelet does not have
errorMessage: 'failed to parse kubelet flag: unknown flag: --image-maximum-gc-age'
otherMessages:
  - 'failed to parse kubelet flag: unknown flag: --image-minimum-gc-age'
area: nodeup
deterministic: true
products: [kops]
bug:
  introducedIn: 1.28.5
  fixedIn: [1.33.0-beta.1]
  pullRequests: [17465]
documentation: The kubelet takes these two only in its configuration file. It exits, and the node never joins.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or remove `imageMaximumGCAge` and `imageMinimumGCAge` from `spec.kubelet`.
    applies: rolling-update
examples:
  match:
    - '"command failed" err="failed to parse kubelet flag: unknown flag: --image-maximum-gc-age"'
  noMatch:
    - '"command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
