slug: cloud-controller-linked-role-denied
title: The role that kOps made for the cloud controller lacks a permission
errorMessage: 'assumed-role/aws-cloud-controller-manager.kube-system.sa.%s is not authorized to perform: iam:CreateServiceLinkedRole on resource: %selasticloadbalancing'
otherMessages:
  - 'assumed-role/masters.%s is not authorized to perform: iam:CreateServiceLinkedRole on resource: %selasticloadbalancing'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.29.0-beta.1]
  pullRequests: [16219]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: >-
  The first load balancer in an AWS account needs a service-linked role, which the cloud controller was not allowed to
  create.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
  - >-
    Or create that role once yourself: `aws iam create-service-linked-role --aws-service-name
    elasticloadbalancing.amazonaws.com`.
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-cloud-controller-manager.kube-system.sa.example.com/1700000000 is not authorized to perform: iam:CreateServiceLinkedRole on resource: arn:aws:iam::123456789012:role/aws-service-role/elasticloadbalancing'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: iam:CreateServiceLinkedRole'
