slug: aws-target-group-invalid
title: A load balancer or target group for the instance group does not exist
errorMessage: Provided Target Groups may not be valid
otherMessages:
  - Provided Load Balancers may not be valid
  - could not find load balancer to attach
area: cloud
clouds: [aws]
documentation: >-
  Auto Scaling attaches only load balancers and target groups that exist in the group's own account, region and
  VPC.
solutions:
  - >-
    Check each with `aws elbv2 describe-target-groups --target-group-arns <arn>`. Its target type must be
    `instance`.
  - warning: A load balancer that you remove sends the group no more traffic.
    products: [kops]
    text: >-
      Correct or remove it under the instance group's `spec.externalLoadBalancers`. `loadBalancerName` is for Classic
      Load Balancers only.
links:
  - title: External load balancers
    url: https://kops.sigs.k8s.io/instance_groups/#externalloadbalancers
examples:
  match:
    - 'error attaching TargetGroups: ValidationError: Provided Target Groups may not be valid. Please ensure they exist and try again.'
