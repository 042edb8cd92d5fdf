slug: cloud-controller-cluster-tag-missing
title: The machine lacks the tag that says which cluster it belongs to
errorMessage: AWS cloud failed to find ClusterID
otherMessages:
  - A ClusterID is required for the cloud provider
area: addons
documentation: >-
  The AWS cloud provider reads the cluster's name from a tag on its own instance, and uses it to find the cluster's
  subnets and security groups.
solutions:
  - >-
    Tag the instances `kubernetes.io/cluster/{cluster}` with the value `owned`, and make their launch template or Auto
    Scaling group pass the tag on.
  - products: [kops]
    text: kOps sets this tag itself. If something removed it, an update restores it for new instances.
    applies: update
examples:
  match:
    - 'Cloud provider could not be initialized: could not init cloud provider "aws": AWS cloud failed to find ClusterID'
    - 'F0301 10:00:00.000000 1 main.go:105] no ClusterID found.  A ClusterID is required for the cloud provider to function properly.'
