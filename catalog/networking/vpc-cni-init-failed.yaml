slug: vpc-cni-init-failed
title: The Amazon VPC CNI cannot start on this node
errorMessage: 'ipamd init: failed to'
otherMessages:
  - MissingIAMPermissions
area: networking
role: symptom
symptomOf:
  [
    aws-unauthorized-operation,
    aws-action-denied,
    aws-credentials-missing,
    aws-web-identity-denied,
    iptables-unusable,
    vpc-cni-unknown-instance-type,
  ]
clouds: [aws]
documentation: "`aws-node` could not read the machine's interfaces or set up its rules, so no pod gets an address."
solutions:
  - >-
    Read the earlier lines of `/var/log/aws-routed-eni/ipamd.log`. Check the role's EC2 permissions, and that the node
    can reach the EC2 API.
examples:
  match:
    - '{"level":"error","caller":"aws-k8s-agent/main.go:28","msg":"Initialization failure: ipamd init: failed to set up host network"}'
  noMatch:
    - '{"level":"info","msg":"Starting L-IPAMD"}'
