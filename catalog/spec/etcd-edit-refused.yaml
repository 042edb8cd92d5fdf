slug: etcd-edit-refused
title: kOps refuses this change to an existing etcd cluster
errorMessage: 'Forbidden: name cannot be changed'
otherMessages:
  - 'Forbidden: instanceGroup cannot be changed'
  - 'Forbidden: version cannot be changed when image is set'
area: spec
deterministic: true
products: [kops]
documentation: >-
  Once etcd has its volumes, a member keeps its name and instance group, and a cluster with its own `image` keeps its
  version. kOps compares the edit with the stored spec and does not save it, so no preview shows it.
solutions:
  - >-
    Put the field under `spec.etcdClusters` back to its value in `kops get cluster --name {cluster} -o yaml`, and save
    again.
  - To change the version, remove that etcd cluster's `image` too.
filePath: pkg/apis/kops/validation/cluster.go
examples:
  match:
    - 'spec.etcdClusters[main].etcdMembers[a].instanceGroup: Forbidden: instanceGroup cannot be changed'
