slug: vpc-cni-subnets-denied
title: The role that kOps made for the nodes lacks a permission of the Amazon VPC CNI
errorMessage: 'failed to call ec2:DescribeSubnets due to missing permissions'
area: credentials
role: symptom
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.29'
  fixedIn: [1.35.1, 1.36.0-alpha.1]
  pullRequests: [17999]
  otherCause: >-
    A permissions boundary, a service control policy or an instance profile of your own can withhold the action too.
documentation: >-
  From version 1.18, the CNI lists subnets to find more addresses for pods. kOps moved to it without allowing that.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'Warning  MissingIAMPermissions  aws-node  Unauthorized operation: failed to call ec2:DescribeSubnets due to missing permissions. Please refer https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/iam-policy.md to attach relevant policy to IAM role'
  noMatch:
    - 'Unauthorized operation: failed to call ec2:CreateTags due to missing permissions.'
