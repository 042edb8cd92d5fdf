slug: kubeadm-ca-hash-mismatch
title: The join command's CA hash is not that of this cluster
errorMessage: cluster CA found in cluster-info ConfigMap is invalid
area: kubeadm
documentation: The API server's CA does not match `--discovery-token-ca-cert-hash`.
commonSituations:
  - The command dates from before `kubeadm init` was run again, or was cut short when copied.
solutions:
  - >-
    On a control-plane node, run `sudo kubeadm token create --print-join-command`, and use the command that it prints.
links:
  - title: kubeadm join
    url: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
examples:
  match:
    - 'couldn''t validate the identity of the API Server: cluster CA found in cluster-info ConfigMap is invalid: none of the public keys "sha256:0a1b2c" are pinned'
