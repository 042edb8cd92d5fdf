slug: etcd-edit-refused
title: kOps refuses this change to an existing etcd cluster
errorMessage: 'Forbidden: name cannot be changed'
otherMessages:
  - 'Forbidden: instanceGroup cannot be changed'
  - 'Forbidden: version cannot be changed when image is set'
  - 'Forbidden: image can only be set when creating a new etcd cluster'
area: spec
deterministic: true
products: [kops]
documentation: >-
  Once etcd has its volumes, a member keeps its name and instance group, and the `image` is fixed, with the version if
  it is set. kOps compares the edit with the stored spec and does not save it, so no preview shows it.
solutions:
  - >-
    Put the field under `spec.etcdClusters` back to its value in `kops get cluster --name {cluster} -o yaml`, and save
    again.
filePath: pkg/apis/kops/validation/cluster.go
examples:
  match:
    - 'spec.etcdClusters[main].etcdMembers[a].instanceGroup: Forbidden: instanceGroup cannot be changed'
