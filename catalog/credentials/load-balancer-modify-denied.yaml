slug: load-balancer-modify-denied
title: The role that kOps made for the load balancer controller lacks a permission
errorMessage: 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:ModifyLoadBalancerAttributes'
area: credentials
products: [kops]
clouds: [aws]
versions: <1.24.0
bug:
  fixedIn: [1.23.1, 1.24.0-alpha.3]
  pullRequests: [13369]
documentation: The controller needs it to change a load balancer that it has created.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-load-balancer-controller.kube-system.sa.example.com/1700000000 is not authorized to perform: elasticloadbalancing:ModifyLoadBalancerAttributes'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: elasticloadbalancing:ModifyLoadBalancerAttributes'
