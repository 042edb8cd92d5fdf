slug: load-balancer-rule-priorities-denied
title: The role that kOps made for the load balancer controller lacks a permission
errorMessage: 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:SetRulePriorities'
otherMessages:
  - 'assumed-role/masters.%s is not authorized to perform: elasticloadbalancing:SetRulePriorities'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.35.1, 1.36.0-alpha.1]
  pullRequests: [17999]
  otherCause: A permissions boundary, a service control policy or a policy of your own can withhold the action too.
documentation: >-
  The controller needs it to reorder a listener's rules. kOps at first did not grant it, and then only for resources with
  the cluster's tag.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-load-balancer-controller.kube-system.sa.example.com/1700000000 is not authorized to perform: elasticloadbalancing:SetRulePriorities'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: elasticloadbalancing:SetRulePriorities'
