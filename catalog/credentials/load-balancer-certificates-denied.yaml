slug: load-balancer-certificates-denied
title: The role that kOps made for the load balancer controller lacks a permission
errorMessage: 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:AddListenerCertificates'
otherMessages:
  - 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:RemoveListenerCertificates'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.24.0-alpha.5]
  pullRequests: [13636]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: The controller needs it for a listener that has more than one certificate.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
  - >-
    If you installed the load balancer controller yourself, not as a kOps addon, add the action to the policy that you
    wrote for it.
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-load-balancer-controller.kube-system.sa.example.com/1700000000 is not authorized to perform: elasticloadbalancing:AddListenerCertificates'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: elasticloadbalancing:AddListenerCertificates'
