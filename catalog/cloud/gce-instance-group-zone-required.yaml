slug: gce-instance-group-zone-required
title: An instance group on GCE needs a zone
errorMessage: zone flag is required for GCE clusters
otherMessages:
  - no zones found for instance group %q
  - instance group %q must specify exactly one zone
area: cloud
deterministic: true
products: [kops]
documentation: A subnet on GCE spans a whole region, so it does not tell kOps where to put the machines.
solutions:
  - Add a zone of the cluster's region to `kops create instancegroup`, as in `--zone us-central1-a`.
  - In a manifest, list it under the instance group's `spec.zones`. A control-plane group takes exactly one.
needs: [commands]
links:
  - title: kops create instancegroup
    url: https://kops.sigs.k8s.io/cli/kops_create_instancegroup/
filePath: cmd/kops/create_instancegroup.go
examples:
  match:
    - 'Error: zone flag is required for GCE clusters'
