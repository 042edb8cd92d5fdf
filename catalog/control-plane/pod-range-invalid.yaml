slug: pod-range-invalid
title: The range of pod addresses does not fit the nodes' ranges
errorMessage: mask size of cluster CIDR must be less than or equal to --node-cidr-mask-size
otherMessages:
  - New CIDR set failed; the node CIDR size is too big
  - is out the range of cluster cidr
  - "subnet %q specified in the flannel net config doesn't contain"
area: control-plane
deterministic: true
documentation: >-
  Each node gets a slice of the pod range. The slice is too large or too small for it, or a node already has one from an
  earlier range.
solutions:
  - text: >-
      Make the pod range, the node mask size and the CNI's own range agree. In kOps they are `spec.podCIDR` and
      `spec.kubeControllerManager.nodeCIDRMaskSize`.
    warning: On a running cluster, a new pod range means replacing every node, and pods lose their network meanwhile.
examples:
  match:
    - '"Error starting controller" err="mask size of cluster CIDR must be less than or equal to --node-cidr-mask-size configured for CIDR family"'
  noMatch:
    - '"Set node PodCIDR" node="worker-1" podCIDRs=["100.96.1.0/24"]'
