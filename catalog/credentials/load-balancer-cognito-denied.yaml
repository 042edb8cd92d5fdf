slug: load-balancer-cognito-denied
title: The role that kOps made for the load balancer controller lacks a permission
errorMessage: 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: cognito-idp:DescribeUserPoolClient'
otherMessages:
  - 'assumed-role/masters.%s is not authorized to perform: cognito-idp:DescribeUserPoolClient'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.27.2, 1.28.0, 1.29.0-alpha.2]
  pullRequests: [15910]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: The controller needs it for an Ingress that authenticates with Cognito.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
  - >-
    If you installed the load balancer controller yourself, not as a kOps addon, add the action to the policy that you
    wrote for it.
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-load-balancer-controller.kube-system.sa.example.com/1700000000 is not authorized to perform: cognito-idp:DescribeUserPoolClient'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: cognito-idp:DescribeUserPoolClient'
