slug: aws-load-balancer-subnets-fixed
title: The load balancer's subnets cannot be changed in this way
errorMessage: network load balancers do not support detaching subnets
otherMessages:
  - network load balancers do not support modifying address settings
  - subnet changes on LoadBalancer not yet implemented
  - Error detaching Load Balancer from old subnets
area: cloud
products: [kops]
clouds: [aws]
documentation: >-
  kOps chooses one subnet in each zone for the API's load balancer. After a change to the cluster's subnets it
  wants to drop or swap one, which it cannot do on the existing load balancer.
solutions:
  - >-
    List the subnets that it has now under `spec.api.loadBalancer.subnets`, with any for new zones, so that none is
    dropped.
  - warning: >-
      The API is unreachable meanwhile, and its address changes. A cluster without DNS then needs a rolling update.
    text: >-
      To really move it, delete the load balancer so that the next update builds a new one. Export the kubeconfig again
      afterwards.
    applies: update
links:
  - title: Choosing the load balancer's subnets
    url: https://kops.sigs.k8s.io/cluster_spec/#load-balancer-subnet-configuration
filePath: upup/pkg/fi/cloudup/awstasks/network_load_balancer.go
examples:
  match:
    - 'error running task "NetworkLoadBalancer/api.dev.example.com" (9m59s remaining to succeed): network load balancers do not support detaching subnets'
    - 'subnet changes on LoadBalancer not yet implemented: actual=[subnet-0a1b] -> expected=[subnet-0c2d]'
