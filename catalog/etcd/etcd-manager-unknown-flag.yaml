slug: etcd-manager-unknown-flag
title: etcd-manager exits on a flag that its version does not have
errorMessage: Usage of /etcd-manager
otherMessages:
  - Usage of /ko-app/etcd-manager
  - 'flag provided but not defined: -network-cidr'
  - 'flag provided but not defined: -volume-'
  - 'flag provided but not defined: -backup-'
  - 'flag provided but not defined: -discovery-poll-interval'
  - 'flag provided but not defined: -static-config'
area: etcd
deterministic: true
products: [kops]
documentation: >-
  kOps writes etcd-manager's command line for the image that it ships with. An older image does not know the newer
  flags, so etcd never starts.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.etcdClusters.manager.image
    text: Your manifest sets `etcdClusters.manager.image`, so etcd-manager is not the one that this kOps expects.
  - '`manager.image` is pinned under `spec.etcdClusters`.'
  - A development build of kOps passes a flag before its image has been updated.
solutions:
  - text: Remove `manager.image` from every entry of `spec.etcdClusters`, or use a released kOps.
    applies: update
  - where: issue
    text: >-
      Replace the broken control-plane machines with `kops rolling-update cluster --name {cluster} --instance-group
      GROUP --cloudonly --yes`.
    warning: This skips draining and validation; make sure that etcd has a backup.
needs: [manifest]
links:
  - title: etcd settings
    url: https://kops.sigs.k8s.io/cluster_spec/#etcdclusters
examples:
  match:
    - 'flag provided but not defined: -network-cidr'
  noMatch:
    - 'flag provided but not defined: -race'
