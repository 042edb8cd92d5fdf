slug: spotinst-rolling-update-panic
title: A rolling update crashes on a Spotinst group
errorMessage: 'panic: interface conversion: interface {} is *spotinst.%s, not *autoscaling.Group'
area: panic
deterministic: true
products: [kops]
clouds: [aws]
when:
  shows:
    - awsup.deregisterInstance
bug:
  introducedIn: '1.24'
  fixedIn: [1.24.1, 1.25.0-alpha.2]
  pullRequests: [13970]
documentation: >-
  kOps tried to take the machine out of the load balancers of its Auto Scaling group, and a Spotinst group has none.
solutions:
  - text: Run the rolling update again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'panic: interface conversion: interface {} is *spotinst.awsElastigroupInstanceGroup, not *autoscaling.Group'
  noMatch:
    - 'panic: interface conversion: interface {} is nil, not string'
