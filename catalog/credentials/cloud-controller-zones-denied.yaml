slug: cloud-controller-zones-denied
title: The role that kOps made for the cloud controller lacks a permission
errorMessage: 'assumed-role/aws-cloud-controller-manager.kube-system.sa.%s is not authorized to perform: ec2:DescribeAvailabilityZones'
otherMessages:
  - 'error describe availability zones: %sUnauthorizedOperation'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.24.5, 1.25.3, 1.26.0-alpha.2]
  pullRequests: [14650]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: >-
  The cloud controller reads the zones when it chooses subnets for a load balancer, so the Service stays pending.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-cloud-controller-manager.kube-system.sa.example.com/1700000000 is not authorized to perform: ec2:DescribeAvailabilityZones'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: ec2:DescribeAvailabilityZones'
