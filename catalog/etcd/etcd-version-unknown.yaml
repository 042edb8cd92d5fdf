slug: etcd-version-unknown
title: etcd-manager does not support the etcd version that the cluster asks for
errorMessage: unknown etcd version
otherMessages:
  - we don't support etcd version requested
  - etcd version "%s" not supported
area: etcd
products: [kops]
documentation: >-
  Each etcd-manager release can run only a fixed list of etcd versions, and it will not start or lead a cluster on any
  other.
commonSituations:
  - '`version` or `manager.image` is pinned under `spec.etcdClusters`.'
  - kOps was downgraded after etcd had been upgraded.
  - A rolling update is part of the way through, and the leader is still the old etcd-manager.
solutions:
  - warning: This can upgrade etcd, which cannot be undone. Check first that it has a recent backup.
    text: >-
      Remove `version` and `manager.image` from every entry of `spec.etcdClusters`, and use the newest kOps that has
      touched the cluster.
    applies: update
  - where: issue
    text: >-
      Replace the control-plane machines with `kops rolling-update cluster --name {cluster} --instance-group GROUP
      --cloudonly --yes`, one group at a time.
    warning: The API may be down meanwhile; make sure that etcd has a backup.
links:
  - title: etcd settings
    url: https://kops.sigs.k8s.io/cluster_spec/#etcdclusters
examples:
  match:
    - 'error running etcd: unknown etcd version v3.3.99: not found in [/opt/etcd-v3.3.99-linux-amd64]'
    - "we don't support etcd version requested, won't assume forward compatibility: 3.5.99"
