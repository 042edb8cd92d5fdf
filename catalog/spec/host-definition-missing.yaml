slug: host-definition-missing
title: The cluster lacks the definition of the Host kind
errorMessage: no matches for kind "Host" in version "kops
area: spec
products: [kops]
documentation: >-
  Unlike a Cluster, a bare-metal `Host` does live in the Kubernetes API, which needs its CustomResourceDefinition first.
solutions:
  - From a checkout of your kOps release, run `kubectl apply --server-side -f k8s/crds/kops.k8s.io_hosts.yaml`.
links:
  - title: Bare-metal support
    url: https://kops.sigs.k8s.io/metal/
examples:
  match:
    - 'error: resource mapping not found for name: "vm1": no matches for kind "Host" in version "kops.k8s.io/v1alpha2"'
