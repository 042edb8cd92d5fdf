slug: kubenet-routes-failed
title: The cloud routes for a node's pods could not be created
errorMessage: RouteController failed to create a route
otherMessages:
  - Could not create route %s for node
  - found multiple matching AWS route tables
  - unable to find route table for AWS cluster
area: networking
transient: true
documentation: >-
  With kubenet, the cloud controller adds one route per node to the network's route table. Until that works, the node is
  `NetworkUnavailable` and its pods cannot be reached from other nodes.
commonSituations:
  - clouds: [aws]
    text: Not exactly one route table carries the cluster's tag, as with private subnets or a shared VPC.
  - The route table or project is at its limit of routes.
  - The controller's role may not create routes.
solutions:
  - where: issue
    text: Read the cloud's answer in `kubectl get events -A --field-selector reason=FailedToCreateRoute`.
  - clouds: [aws]
    text: >-
      List the tagged tables: `aws ec2 describe-route-tables --filters
      Name=tag-key,Values=kubernetes.io/cluster/{cluster}`.
  - text: >-
      For several route tables or many nodes, use a plugin that needs no cloud routes, such as Cilium or Calico.
    warning: Switching means replacing every node.
needs: [manifest]
links:
  - title: Limits of kubenet
    url: https://kops.sigs.k8s.io/networking/#kubenet
examples:
  match:
    - 'NetworkUnavailable True NoRouteCreated RouteController failed to create a route'
    - "Couldn't reconcile node routes: error listing routes: found multiple matching AWS route tables for AWS cluster: demo.example.com"
