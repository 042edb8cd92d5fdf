slug: kubeadm-kubelet-unconfigured
title: The kubelet has no configuration from kubeadm
errorMessage: 'open /var/lib/kubelet/config.yaml: no such file or directory'
otherMessages:
  - '/etc/kubernetes/bootstrap-kubelet.conf: no such file or directory'
area: kubeadm
role: symptom
transient: true
symptomOf: [kubeadm-discovery-failed]
documentation: >-
  kubeadm writes these files during `init` or `join`. Until then the kubelet restarts every few seconds, as intended.
commonSituations:
  - '`kubeadm init` or `kubeadm join` has not run here, or failed early.'
  - >-
    On a node that used to work, the kubelet's client certificate has expired, so it looks for the bootstrap file again.
solutions:
  - On a new node, run the kubeadm command with `--v=5` and read its first error.
  - where: issue
    text: >-
      On an old one, run `sudo openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem`. If
      that date has passed, follow the guide below.
links:
  - title: When the kubelet's certificate rotation fails
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/#kubelet-client-cert
examples:
  match:
    - 'failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory'
