slug: aws-security-group-quota
title: A quota of security groups or their rules is used up
errorMessage: RulesPerSecurityGroupLimitExceeded
otherMessages:
  - SecurityGroupLimitExceeded
  - SecurityGroupsPerInterfaceLimitExceeded
  - SecurityGroupsPerInstanceLimitExceeded
area: quota
clouds: [aws]
documentation: By default a security group holds 60 inbound rules, and a network interface has up to five groups.
commonSituations:
  - Each Service of type `LoadBalancer` adds rules to the nodes' group.
  - products: [kops]
    text: >-
      Each range in `spec.kubernetesApiAccess`, `spec.sshAccess` and `spec.nodePortAccess` becomes one rule or more.
solutions:
  - >-
    List the rules with `aws ec2 describe-security-group-rules --filters Name=group-id,Values=<id>`, and merge
    ranges where you can.
  - >-
    Raise the limit in Service Quotas; `aws service-quotas list-service-quotas --service-code vpc` gives its code.
examples:
  match:
    - 'error creating SecurityGroupIngress: RulesPerSecurityGroupLimitExceeded: The maximum number of rules per security group has been reached.'
