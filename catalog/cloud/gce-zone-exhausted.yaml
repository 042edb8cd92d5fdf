slug: gce-zone-exhausted
title: The Google Cloud zone has no capacity for this machine type
errorMessage: ZONE_RESOURCE_POOL_EXHAUSTED
otherMessages:
  - does not have enough resources available to fulfill the request
area: cloud
transient: true
infrastructure: true
documentation: >-
  This is a shortage on Google's side, not a quota. It usually passes, and the instance group keeps trying.
solutions:
  - >-
    Choose another zone or machine family, with `--zones` and `--node-size` for a new cluster or `kops edit
    instancegroup <group> --name {cluster}` for an existing one.
examples:
  match:
    - "Instance 'nodes-x7k2' creation failed: The zone 'projects/example-project/zones/us-central1-a' does not have enough resources available to fulfill the request."
