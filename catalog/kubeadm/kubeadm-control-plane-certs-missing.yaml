slug: kubeadm-control-plane-certs-missing
title: The new control-plane node cannot get the cluster's certificates
errorMessage: Secret "kubeadm-certs" was not found
otherMessages:
  - 'error downloading certs: error decoding secret data with provided key'
  - "failure loading certificate for CA: couldn't load the certificate file"
area: kubeadm
documentation: >-
  A further control-plane node needs the cluster's CA keys. kubeadm passes them through an encrypted Secret, which is
  deleted after two hours.
commonSituations:
  - >-
    The Secret has expired or was never uploaded, or `--certificate-key` is missing or from an earlier upload.
solutions:
  - warning: The key that it prints unlocks the cluster's CA keys, so do not paste it here.
    text: On a working control-plane node, run `sudo kubeadm init phase upload-certs --upload-certs`.
  - Join with `--control-plane --certificate-key <key>`, using the key that it prints.
links:
  - title: Highly available clusters
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
examples:
  match:
    - 'error downloading certs: error downloading the secret: Secret "kubeadm-certs" was not found in the "kube-system" Namespace. This Secret might have expired.'
