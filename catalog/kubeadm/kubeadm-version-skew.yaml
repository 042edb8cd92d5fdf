slug: kubeadm-version-skew
title: This kubeadm does not match the version of the cluster or its configuration
errorMessage: this version of kubeadm only supports deploying clusters with the control plane version
otherMessages:
  - your configuration file uses an old API spec
  - configmaps "kubelet-config-1.%d" is forbidden
  - configmaps "kubelet-config-1.%d" not found
area: kubeadm
documentation: >-
  kubeadm works with its own minor version and the one before, and reads only recent formats of its configuration.
commonSituations:
  - The package manager installed the newest kubeadm on a new node of an older cluster.
solutions:
  - >-
    Compare `kubeadm version` with `kubectl version`, and install kubeadm and the kubelet of the cluster's minor
    version.
  - >-
    For an old configuration file, run `kubeadm config migrate --old-config old.yaml --new-config new.yaml` with the
    version that the error names.
links:
  - title: Version skew policy
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#version-skew-policy
examples:
  match:
    - 'error execution phase kubelet-start: configmaps "kubelet-config-1.23" is forbidden: User "system:bootstrap:a1b2c3" cannot get resource "configmaps"'
    - 'this version of kubeadm only supports deploying clusters with the control plane version >= 1.29.0. Current version: v1.27.4'
