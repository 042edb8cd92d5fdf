slug: karpenter-instance-status-denied
title: The role that kOps made for Karpenter lacks a permission
errorMessage: 'assumed-role/karpenter.kube-system.sa.%s is not authorized to perform: ec2:DescribeInstanceStatus'
otherMessages:
  - 'assumed-role/karpenter.kube-system.sa.%s is not authorized to perform: ec2:DescribeCapacityReservations'
  - 'assumed-role/karpenter.kube-system.sa.%s is not authorized to perform: ec2:DescribePlacementGroups'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.36.0]
  pullRequests: [18487]
documentation: Newer Karpenter versions read these when they watch and launch machines.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/karpenter.kube-system.sa.example.com/1700000000 is not authorized to perform: ec2:DescribeInstanceStatus'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: ec2:DescribeInstanceStatus'
