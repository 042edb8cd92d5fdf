slug: eks-bootstrap-script-removed
title: The user data calls bootstrap.sh, which this AMI does not have
errorMessage: bootstrap.sh has been removed from AL2023
otherMessages:
  - '/etc/eks/bootstrap.sh: No such file or directory'
area: eks
documentation: >-
  `/etc/eks/bootstrap.sh` belongs to the EKS images based on Amazon Linux 2. Those based on Amazon Linux 2023 are set up
  by nodeadm, and a plain image has neither.
solutions:
  - >-
    For Amazon Linux 2023, replace the script with a `NodeConfig` (`node.eks.aws/v1alpha1`) whose `spec.cluster` has
    `name`, `apiServerEndpoint`, `certificateAuthority` and `cidr`.
  - '`aws eks describe-cluster --name <name>` shows all four values.'
links:
  - title: Moving to Amazon Linux 2023
    url: https://docs.aws.amazon.com/eks/latest/userguide/al2023.html
examples:
  match:
    - 'cloud-init[1810]: !!!!!!!!!! ERROR: bootstrap.sh has been removed from AL2023-based EKS AMIs.'
