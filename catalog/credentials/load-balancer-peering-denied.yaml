slug: load-balancer-peering-denied
title: The role that kOps made for the load balancer controller lacks a permission
errorMessage: 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: ec2:DescribeVpcPeeringConnections'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.24.3, 1.25.0]
  pullRequests: [14255]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: The controller needs it in IPv6 clusters.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-load-balancer-controller.kube-system.sa.example.com/1700000000 is not authorized to perform: ec2:DescribeVpcPeeringConnections'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: ec2:DescribeVpcPeeringConnections'
