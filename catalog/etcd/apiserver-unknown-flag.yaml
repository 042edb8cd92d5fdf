slug: apiserver-unknown-flag
title: A control-plane component exits on a flag that its version does not have
errorMessage: 'unknown flag: --insecure-port'
otherMessages:
  - 'unknown flag: --insecure-bind-address'
  - 'unknown flag: --append-admission-plugins'
  - 'unknown flag: --basic-auth-file'
  - 'unknown flag: --kubelet-https'
  - 'unknown flag: --etcd-quorum-read'
  - 'unknown flag: --enable-swagger-ui'
  - 'unknown flag: --experimental-encryption-provider-config'
  - 'unknown flag: --experimental-cluster-signing-duration'
  - 'unknown flag: --service-account-api-audiences'
  - 'unknown flag: --target-ram-mb'
  - 'unknown flag: --pod-eviction-timeout'
  - 'unknown flag: --cloud-config'
area: etcd
deterministic: true
documentation: >-
  The API server or the controller manager was given a flag that this Kubernetes release does not have, and exits at
  once.
commonSituations:
  - The Kubernetes minor version is newer than the tool that wrote the component's manifest.
  - A setting that worked before a Kubernetes upgrade has since been removed.
solutions:
  - products: [kops]
    text: >-
      Remove the flag's field from `spec.kubeAPIServer` or `spec.kubeControllerManager`. If the spec does not set it,
      upgrade kOps.
    applies: update
  - where: issue
    products: [kops]
    warning: This skips draining and validation; make sure that etcd has a backup.
    text: >-
      Replace the broken control-plane machine with `kops rolling-update cluster --name {cluster} --instance-group GROUP
      --cloudonly --yes`.
  - products: [kubeadm]
    text: >-
      Remove the flag from the component's file in `/etc/kubernetes/manifests`, and from `extraArgs` in the kubeadm
      configuration.
needs: [kubernetes-version]
links:
  - title: Troubleshooting the API server
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#api-server
examples:
  match:
    - 'Error: unknown flag: --insecure-port'
