slug: kubelet-unknown-flag
title: The kubelet exits on a flag that its version does not have
errorMessage: 'failed to parse kubelet flag%sunknown flag: --%s'
captures: [_, flag]
otherMessages:
  - message: 'kubelet[%d]: %sunknown flag: --%s'
    captures: [_, _, flag]
  - message: 'kubelet: %sunknown flag: --%s'
    captures: [_, flag]
  - message: 'server.go:%d] unknown flag: --%s'
    captures: [_, flag]
area: nodeup
distinguishedBy: [flag]
deterministic: true
documentation: >-
  Kubernetes removes deprecated kubelet flags in minor releases, and a kubelet that is given one exits at once, so the
  node never becomes ready.
commonSituations:
  - A kubelet setting that worked before a Kubernetes upgrade has since been removed.
  - products: [kops]
    text: The Kubernetes minor version is newer than the kOps one, which still passes the flag by default.
solutions:
  - products: [kops]
    text: >-
      Remove the field for `--{flag}` from `spec.kubelet` and `spec.masterKubelet` of the cluster, and from
      `spec.kubelet` of each instance group. If none sets it, upgrade kOps. Only machines launched afterwards get the
      change.
    applies: update
  - products: [kubeadm]
    text: >-
      Remove `--{flag}` from `/var/lib/kubelet/kubeadm-flags.env` and from `KUBELET_EXTRA_ARGS`, then run `sudo
      systemctl restart kubelet`.
  - products: [eks]
    text: Remove `--{flag}` from the kubelet arguments in the node group's user data.
needs: [kubernetes-version]
links:
  - title: Kubelet settings in kOps
    url: https://kops.sigs.k8s.io/cluster_spec/#kubelet
examples:
  match:
    - 'E0301 10:00:00.000000 2100 run.go:74] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
    - 'Mar 01 10:00:00 ip-172-20-40-10 kubelet[2100]: Error: unknown flag: --babysit-daemons'
    - 'F0301 10:00:00.000000 2100 server.go:156] unknown flag: --allow-privileged'
