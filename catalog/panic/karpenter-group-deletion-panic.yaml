slug: karpenter-group-deletion-panic
title: Deleting an instance group that Karpenter manages crashes kOps
errorMessage: 'panic: interface conversion: interface {} is nil, not *autoscaling.Group'
area: panic
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.27.2, 1.28.1, 1.29.0-alpha.2]
  pullRequests: [16051]
documentation: kOps tried to delete the group's Auto Scaling group, and one that Karpenter manages has none.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'panic: interface conversion: interface {} is nil, not *autoscaling.Group'
  noMatch:
    - 'panic: interface conversion: interface {} is nil, not string'
