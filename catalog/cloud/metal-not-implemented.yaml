slug: metal-not-implemented
title: This kOps build does not support that operation on bare metal
errorMessage: method metal.Cloud::%s not implemented
captures: [method]
unless:
  - DNS not implemented
area: cloud
distinguishedBy: [method]
deterministic: true
products: [kops]
documentation: >-
  Bare-metal support is experimental, and the command needs {method}, which the provider lacks. Retrying will not help,
  and this says nothing about the cluster's health.
solutions:
  - >-
    If it is `GetCloudGroups`, which `kops validate cluster` needs, use kOps 1.32 or later, or check the nodes with
    `kubectl wait --for=condition=Ready nodes --all --timeout=10m`.
  - where: issue
    warning: Draining evicts the node's pods.
    text: >-
      kOps cannot replace or delete a physical machine. Take one out with `kubectl drain`, and set it up with `kops
      toolbox enroll`.
links:
  - title: Bare-metal support
    url: https://kops.sigs.k8s.io/metal/
filePath: upup/pkg/fi/cloudup/metal/cloud.go
examples:
  match:
    - 'unexpected error during validation: method metal.Cloud::DeleteInstance not implemented'
