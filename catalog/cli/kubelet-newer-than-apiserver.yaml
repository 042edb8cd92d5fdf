slug: kubelet-newer-than-apiserver
title: A kubelet of 1.31 or later is talking to an older API server
errorMessage: '"spec.clusterIP" is not a known field selector'
area: cli
documentation: >-
  From Kubernetes 1.31 the kubelet lists Services with a selector that older API servers reject, so it cannot start
  pods. A kubelet must never be newer than any API server.
commonSituations:
  - Machines were launched on the new version before the whole control plane had been upgraded.
solutions:
  - products: [kops]
    text: Upgrade the whole control plane before any worker.
    applies: upgrade
  - where: issue
    products: [kops]
    warning: This skips draining and validation, so the API may be down meanwhile; make sure that etcd has a backup.
    text: >-
      If the upgrade is already stuck, run `kops rolling-update cluster --name {cluster} --instance-group-roles
      control-plane,apiserver --cloudonly --yes`.
  - products: [eks, kubeadm]
    text: Upgrade every control-plane node before any kubelet.
needs: [kubernetes-version, commands]
links:
  - title: Upgrading to Kubernetes 1.31 and later
    url: https://kops.sigs.k8s.io/tutorial/upgrading-kubernetes/
examples:
  match:
    - 'failed to list *v1.Service: "spec.clusterIP" is not a known field selector: only "metadata.name", "metadata.namespace"'
