slug: eks-bootstrap-not-run
title: The kubelet started on a node that was never joined to a cluster
errorMessage: unable to load client CA file /etc/kubernetes/pki/ca.crt
area: eks
role: symptom
documentation: >-
  The cluster's CA certificate is written when the node is bootstrapped. It is absent, so that step has not run or
  stopped early.
commonSituations:
  - On EKS, an earlier command in the user data failed, or a custom AMI's launch template has no bootstrap.
  - With kubeadm, `init` or `join` has not completed on this machine.
solutions:
  - >-
    On EKS, read `/var/log/cloud-init-output.log` and, on Amazon Linux 2023, `sudo journalctl -u nodeadm-config -u
    nodeadm-run`.
  - With kubeadm, run the command again with `--v=5`, and read its first error.
links:
  - title: Custom AMIs on EKS
    url: https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html#launch-template-custom-ami
examples:
  match:
    - 'F0301 10:00:00.000000 2210 server.go:253] unable to load client CA file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory'
