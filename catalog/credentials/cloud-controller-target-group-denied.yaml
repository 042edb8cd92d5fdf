slug: cloud-controller-target-group-denied
title: The role that kOps made for the cloud controller lacks a permission
errorMessage: 'assumed-role/aws-cloud-controller-manager.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:DescribeTargetGroupAttributes'
otherMessages:
  - 'assumed-role/aws-cloud-controller-manager.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:ModifyTargetGroupAttributes'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.34.0-alpha.1]
  pullRequests: [17521]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: Newer cloud controllers manage the attributes of a network load balancer's target groups.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-cloud-controller-manager.kube-system.sa.example.com/1700000000 is not authorized to perform: elasticloadbalancing:DescribeTargetGroupAttributes'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: elasticloadbalancing:DescribeTargetGroupAttributes'
