slug: load-balancer-listener-attributes-denied
title: The role that kOps made for the load balancer controller lacks a permission
errorMessage: 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:DescribeListenerAttributes'
otherMessages:
  - 'assumed-role/masters.%s is not authorized to perform: elasticloadbalancing:DescribeListenerAttributes'
  - 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:ModifyListenerAttributes'
  - 'assumed-role/masters.%s is not authorized to perform: elasticloadbalancing:ModifyListenerAttributes'
  - 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:DescribeCapacityReservation'
  - 'assumed-role/masters.%s is not authorized to perform: elasticloadbalancing:DescribeCapacityReservation'
  - 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: ec2:GetSecurityGroupsForVpc'
  - 'assumed-role/masters.%s is not authorized to perform: ec2:GetSecurityGroupsForVpc'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.34.1, 1.35.0-alpha.1]
  pullRequests: [17705]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: >-
  kOps moved to a newer controller without the actions that it added, so load balancers are created but get no targets.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
  - >-
    If you installed the load balancer controller yourself, not as a kOps addon, add the action to the policy that you
    wrote for it.
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-load-balancer-controller.kube-system.sa.example.com/1700000000 is not authorized to perform: elasticloadbalancing:DescribeListenerAttributes'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: elasticloadbalancing:DescribeListenerAttributes'
