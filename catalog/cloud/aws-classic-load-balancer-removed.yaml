slug: aws-classic-load-balancer-removed
title: kOps 1.37 and later no longer support a Classic Load Balancer for the API
errorMessage: AWS Classic Load Balancer for API is no longer supported
otherMessages:
  - creation of AWS Classic Load Balancers is no longer supported
area: cloud
deterministic: true
products: [kops]
clouds: [aws]
documentation: >-
  The cluster's API is behind a Classic Load Balancer, which is also what a spec without `class` used to get. It must be
  migrated with an earlier release.
solutions:
  - warning: The API is unreachable through its load balancer for some minutes, and its address changes.
    text: >-
      With kOps 1.36 or earlier, set `spec.api.loadBalancer.class: Network`. Export the kubeconfig again after the
      update.
    applies: update
  - text: Delete the old load balancer by hand afterwards. A gossip cluster needs the guide's further steps.
    warning: Clients and nodes that still use its address lose the API.
links:
  - title: Migrating to a Network Load Balancer
    url: https://github.com/kubernetes/kops/blob/master/permalinks/acm_nlb.md
filePath: pkg/apis/kops/validation/aws.go
examples:
  match:
    - 'spec.api.loadBalancer.class: Forbidden: AWS Classic Load Balancer for API is no longer supported; migrate to a Network Load Balancer using kOps 1.36 or earlier.'
