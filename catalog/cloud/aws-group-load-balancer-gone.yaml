slug: aws-group-load-balancer-gone
title: The Auto Scaling group is attached to a load balancer that no longer exists
errorMessage: Validating load balancer configuration failed
otherMessages:
  - There is no ACTIVE Load Balancer named
area: cloud
clouds: [aws]
documentation: Auto Scaling terminates each machine that it cannot register, so the group stays empty.
solutions:
  - >-
    See what is attached with `aws autoscaling describe-load-balancers --auto-scaling-group-name <group>`, and likewise
    `describe-load-balancer-target-groups`.
  - warning: Detaching one that does exist takes the group's machines out of service.
    text: >-
      Remove the missing one with `aws autoscaling detach-load-balancers` or `detach-load-balancer-target-groups`.
  - products: [kops]
    text: If the instance group lists it under `spec.externalLoadBalancers`, remove it there too.
    applies: update
examples:
  match:
    - "Status Reason: There is no ACTIVE Load Balancer named 'api-dev-example-com'. Validating load balancer configuration failed."
