slug: instance-groups-absent
title: The cluster lacks an instance group that it needs
errorMessage: must configure at least one InstanceGroup
otherMessages:
  - must configure at least one %s InstanceGroup
  - no InstanceGroup objects found
  - label with cluster name to create instanceGroup
  - label with cluster name to replace instanceGroup
area: spec
deterministic: true
products: [kops]
documentation: >-
  Instance groups are separate objects from the cluster, tied to it by the label `kops.k8s.io/cluster`. A cluster needs
  at least one for the control plane and one for workers.
commonSituations:
  - The manifest holds only the `Cluster`, because it was exported with `kops get cluster`.
  - A group lacks the label, or the documents are not separated by `---`.
solutions:
  - Run `kops get ig --name {cluster}` to see which groups are stored.
  - warning: This overwrites the stored spec with the file, so start from `kops get --name {cluster} -o yaml`.
    text: Add the missing groups to the manifest, each with that label, and load it with `kops replace --force -f FILE`.
needs: [commands, manifest]
links:
  - title: Managing a cluster with a manifest
    url: https://kops.sigs.k8s.io/manifests_and_customizing_via_api/
filePath: pkg/apis/kops/validation/legacy.go
examples:
  match:
    - 'Error: must configure at least one ControlPlane InstanceGroup'
    - 'must specify "kops.k8s.io/cluster" label with cluster name to create instanceGroup'
