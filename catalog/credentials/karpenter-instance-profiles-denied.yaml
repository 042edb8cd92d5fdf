slug: karpenter-instance-profiles-denied
title: The role that kOps made for Karpenter lacks a permission
errorMessage: 'assumed-role/karpenter.kube-system.sa.%s is not authorized to perform: iam:ListInstanceProfiles'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.34.2, 1.35.0-beta.1]
  pullRequests: [17854]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: Newer Karpenter versions list instance profiles in order to clean up those that they made.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/karpenter.kube-system.sa.example.com/1700000000 is not authorized to perform: iam:ListInstanceProfiles'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: iam:ListInstanceProfiles'
