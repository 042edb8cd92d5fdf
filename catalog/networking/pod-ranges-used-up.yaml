slug: pod-ranges-used-up
title: The cluster has no range of pod addresses left for another node
errorMessage: there are no remaining CIDRs left to allocate
area: networking
documentation: >-
  The controller manager cuts one range for each node out of the cluster's pod range, by default a /24. All are taken, so
  pods cannot start on a new node.
commonSituations:
  - '`spec.podCIDR` is too small for the number of nodes, counting those that a rolling update adds.'
  - Node objects of machines that no longer exist still hold their ranges.
solutions:
  - where: issue
    text: Run `kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR` to see which nodes hold a range.
  - Run fewer nodes, or create the cluster with a larger pod range.
examples:
  match:
    - 'E0526 02:26:02.517266 1 controller_utils.go:262] "Error while processing Node Add" err="failed to allocate cidr from cluster cidr at idx:0: CIDR allocation failed; there are no remaining CIDRs left to allocate in the accepted range"'
