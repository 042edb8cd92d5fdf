slug: karpenter-surge-panic
title: A rolling update crashes on an instance group that Karpenter manages
errorMessage: 'panic: interface conversion: interface {} is nil, not *autoscaling.Group'
area: panic
deterministic: true
products: [kops]
clouds: [aws]
when:
  shows:
    - awsup.detachInstance
bug:
  fixedIn: [1.25.2, 1.26.0-alpha.2]
  pullRequests: [14423]
documentation: >-
  To surge, kOps detaches a machine from its Auto Scaling group, and a group that Karpenter manages has none. A
  `maxSurge` in the group's spec or the cluster's made it try.
solutions:
  - text: Run the rolling update again with a kOps that has the fix.
    lacksFix: true
  - 'Or set `rollingUpdate.maxSurge: 0` on that instance group, and run the rolling update again.'
examples:
  match:
    - 'panic: interface conversion: interface {} is nil, not *autoscaling.Group'
  noMatch:
    - 'panic: interface conversion: interface {} is nil, not string'
