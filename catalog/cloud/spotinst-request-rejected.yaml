slug: spotinst-request-rejected
title: Spot rejected a change to an instance group
errorMessage: 'spotinst: failed to create %s'
otherMessages:
  - 'spotinst: failed to update %s'
area: cloud
products: [kops]
documentation: >-
  kOps turns each instance group into an Elastigroup, an Ocean cluster or a launch spec, and Spot's API refused
  it. The code and field at the end of the error say why.
commonSituations:
  - A `spotinst.io/` label or a size on the instance group has a value that Spot does not accept.
  - "`SPOTINST_ACCOUNT` is linked to another AWS account, or Spot's role there lacks a permission."
solutions:
  - Correct the field with `kops edit instancegroup <group> --name {cluster}`.
  - >-
    Keep `KOPS_FEATURE_FLAGS` the same for every command: `SpotinstOcean` and `SpotinstHybrid` change which
    resources kOps manages.
needs: [manifest]
links:
  - title: Getting started with Spot Ocean
    url: https://kops.sigs.k8s.io/getting_started/spot-ocean/
filePath: upup/pkg/fi/cloudup/spotinsttasks/elastigroup.go
examples:
  match:
    - 'error running task "Elastigroup/nodes.dev.example.com" (9m59s remaining to succeed): spotinst: failed to create elastigroup: POST https://api.example.com/aws/ec2/group: 400 ValidationError'
