slug: image-pull-rate-limited
title: The image registry's pull limit has been reached
errorMessage: You have reached your pull rate limit
otherMessages:
  - You have reached your unauthenticated pull rate limit
  - Failed to pull image%s429 Too Many Requests
  - Failed to pull image%stoomanyrequests
area: addons
transient: true
infrastructure: true
documentation: >-
  Docker Hub and other registries count anonymous pulls per source address, so all machines behind one NAT gateway share
  one allowance.
solutions:
  - Log in to the registry, or pull through a mirror.
  - products: [kops]
    text: >-
      For a cluster's nodes, run `kops create secret dockerconfig --name {cluster} -f config.json`, or set
      `spec.containerd.registryMirrors`. Either takes effect as nodes are replaced.
links:
  - title: Registry mirrors on kOps
    url: https://kops.sigs.k8s.io/cluster_spec/#registry-mirrors
examples:
  match:
    - 'Failed to pull image "calico/node:v3.25.0": 429 Too Many Requests - Server message: toomanyrequests: You have reached your pull rate limit.'
