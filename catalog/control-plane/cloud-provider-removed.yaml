slug: cloud-provider-removed
title: A component is told to use a built-in cloud provider that Kubernetes has removed
errorMessage: 'unknown cloud provider %q'
otherMessages:
  - 'only "external" or "" are supported'
area: control-plane
deterministic: true
documentation: >-
  Cloud support has moved out of Kubernetes into a separate cloud controller manager, and `--cloud-provider` now takes
  only `external`.
solutions:
  - products: [kops]
    text: >-
      Remove `cloudProvider` from `spec.kubelet`, `spec.kubeAPIServer` and `spec.kubeControllerManager`, and use a kOps
      at least as new as the Kubernetes minor version.
    applies: rolling-update
  - products: [kubeadm]
    text: Set `--cloud-provider=external`, and install the cloud's controller manager.
needs: [kubernetes-version, manifest]
examples:
  match:
    - '"command failed" err="failed to run Kubelet: unknown cloud provider \"aws\""'
  noMatch:
    - 'FLAG: --cloud-provider="external"'
