slug: aws-route-table-full
title: The VPC's route table has no room for another route
errorMessage: RouteLimitExceeded
area: quota
clouds: [aws]
documentation: >-
  With kubenet, every node takes one route in the VPC's route table. Once its quota is reached, pods on further
  nodes are unreachable.
solutions:
  - >-
    Look for routes to machines that are gone with `aws ec2 describe-route-tables --filters
    Name=route.state,Values=blackhole`.
  - warning: Switching the CNI of a running cluster replaces every node and interrupts pod traffic.
    text: >-
      Raise the routes per route table in Service Quotas. For a large cluster, use a CNI that needs no VPC routes, such
      as Cilium or Calico.
links:
  - title: Networking options
    url: https://kops.sigs.k8s.io/networking/
examples:
  match:
    - 'Could not create route 100.96.51.0/24 for node i-0a1b: RouteLimitExceeded'
