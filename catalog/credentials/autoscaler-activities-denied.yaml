slug: autoscaler-activities-denied
title: The role that kOps made for Cluster Autoscaler lacks a permission
errorMessage: 'assumed-role/cluster-autoscaler.kube-system.sa.%s is not authorized to perform: autoscaling:DescribeScalingActivities'
otherMessages:
  - 'assumed-role/masters.%s is not authorized to perform: autoscaling:DescribeScalingActivities'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.24.4, 1.25.1, 1.26.0-alpha.2]
  pullRequests: [14317]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: From version 1.24, Cluster Autoscaler reads a group's activities to learn that a scale-up failed.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
  - >-
    If you installed Cluster Autoscaler yourself, not as a kOps addon, add the action to the policy that you wrote for
    it.
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/cluster-autoscaler.kube-system.sa.example.com/1700000000 is not authorized to perform: autoscaling:DescribeScalingActivities'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: autoscaling:DescribeScalingActivities'
