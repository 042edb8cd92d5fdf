slug: nat-gateway-not-recreated
title: kOps does not replace a NAT gateway that was deleted
errorMessage: 'error finding AssociatedNatGatewayRouteTable: error listing NatGateway %sNatGatewayNotFound'
area: cloud
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.30.2, 1.31.0-alpha.1]
  pullRequests: [16879]
documentation: >-
  kOps finds its NAT gateways through the route tables, and followed the `blackhole` route that a deleted one leaves.
solutions:
  - text: Use a kOps with the fix, which ignores that route and creates a new gateway.
    lacksFix: true
    applies: update
  - text: Or delete the `blackhole` route from the private subnet's route table.
    warning: Delete only a route whose state is `blackhole`; the others carry the subnet's traffic.
    applies: update
examples:
  match:
    - 'error running task "ElasticIP/us-east-1a.example.com" (7m29s remaining to succeed): error finding AssociatedNatGatewayRouteTable: error listing NatGateway "nat-0a1b2c3d": operation error EC2: DescribeNatGateways, https response error StatusCode: 400, RequestID: 1, api error NatGatewayNotFound: The Nat gateway nat-0a1b2c3d was not found'
  noMatch:
    - "error creating Route: InvalidNatGatewayID.NotFound: The natGateway ID 'nat-0a1b2c3d' does not exist"
