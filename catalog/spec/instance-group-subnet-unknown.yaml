slug: instance-group-subnet-unknown
title: An instance group names a subnet that the cluster does not have
errorMessage: cannot find subnet %q (declared in instance group
captures: [subnet]
otherMessages:
  - could not determine any subnets for InstanceGroup
  - is configured in %q, but this is not configured as a Subnet in the cluster
  - message: 'subnets[%d]: Not found: %q'
    captures: [_, subnet]
  - unable to infer any Subnets for InstanceGroup
  - did not specify any Subnets
area: spec
distinguishedBy: [subnet]
deterministic: true
products: [kops]
documentation: >-
  An instance group's `spec.subnets` must hold the `name` of entries in the cluster's `spec.subnets`, not their cloud
  IDs.
commonSituations:
  - The subnet was renamed or removed in the cluster spec.
  - The group is in a new zone that has not been added to the cluster yet.
solutions:
  - >-
    Compare `kops get cluster --name {cluster} -o yaml` with `kops get ig --name {cluster} -o yaml`. Add the subnet to
    the cluster first, or correct its name in the group.
  - 'If `kops create cluster` wrote both and you have edited neither, this is a bug: try the latest patch release.'
filePath: pkg/apis/kops/model/utils.go
examples:
  match:
    - 'cannot find subnet "us-east-1d" (declared in instance group "nodes-d", not found in cluster)'
    - 'spec.networking.subnets[0]: Not found: "us-east-1d"'
