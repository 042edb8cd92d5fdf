slug: aws-load-balancer-subnets-same-zone
title: A load balancer was given two subnets in one zone
errorMessage: cannot be attached to multiple subnets in the same
area: cloud
clouds: [aws]
documentation: An AWS load balancer takes at most one subnet in each zone.
solutions:
  - products: [kops]
    text: >-
      For the API, list one subnet for each zone under `spec.api.loadBalancer.subnets`, and check that each shared
      subnet's `zone` is the one that it is really in.
  - >-
    For a Service, name the subnets in its `service.beta.kubernetes.io/aws-load-balancer-subnets` annotation.
links:
  - title: Choosing the load balancer's subnets
    url: https://kops.sigs.k8s.io/cluster_spec/#load-balancer-subnet-configuration
examples:
  match:
    - 'error creating NLB: InvalidConfigurationRequest: A load balancer cannot be attached to multiple subnets in the same Availability Zone'
