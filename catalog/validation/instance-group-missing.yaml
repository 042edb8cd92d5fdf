slug: instance-group-missing
title: An instance group is in the state store but not in the cloud
errorMessage: InstanceGroup %q is missing from the cloud provider
captures: [group]
area: validation
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  kOps found no cloud resources for the instance group {group}. Creating or editing a group only changes the state store
  until the change is applied.
commonSituations:
  - '`kops update cluster` has not been run with `--yes`, or failed part of the way.'
  - The cluster is managed with Terraform, and the output has not been applied.
  - The cloud's group was deleted by hand.
solutions:
  - text: The group must be created in the cloud before the cluster can validate.
    applies: update
needs: [commands]
filePath: pkg/validation/validate_cluster.go
examples:
  match:
    - 'InstanceGroup nodes-us-east-1b InstanceGroup "nodes-us-east-1b" is missing from the cloud provider'
