slug: cloud-controller-topology-denied
title: The role that kOps made for the cloud controller lacks a permission
errorMessage: 'assumed-role/aws-cloud-controller-manager.kube-system.sa.%s is not authorized to perform: ec2:DescribeInstanceTopology'
otherMessages:
  - 'assumed-role/masters.%s is not authorized to perform: ec2:DescribeInstanceTopology'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.34.1, 1.35.0-alpha.1]
  pullRequests: [17705]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: The cloud controller asks for each machine's place in the network in order to label its node.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-cloud-controller-manager.kube-system.sa.example.com/1700000000 is not authorized to perform: ec2:DescribeInstanceTopology'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: ec2:DescribeInstanceTopology'
