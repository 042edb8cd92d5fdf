slug: aws-nat-gateway-not-ready
title: The NAT gateway is missing or not ready
errorMessage: waiting for the NAT Gateway to be created
otherMessages:
  - InvalidNatGatewayID.NotFound
  - NatGatewayNotFound
  - NAT gateway "%s" not found
  - Unable to find NatGateway %q
  - error waiting for NAT Gateway
area: cloud
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  A new NAT gateway takes a few minutes, and routes to it must wait. If the message lasts, the gateway failed or
  was deleted.
commonSituations:
  - A route or a subnet's `egress` still names a gateway that was deleted.
  - The gateway failed, because the VPC has no internet gateway or its Elastic IP is in use.
solutions:
  - Run `aws ec2 describe-nat-gateways --query 'NatGateways[].[NatGatewayId,State,FailureMessage]'`.
  - products: [kops]
    warning: Delete only a route whose state is `blackhole`; the others carry the subnet's traffic.
    text: Correct the subnet's `egress`. If kOps made the gateway, delete the `blackhole` route to it.
    applies: update
needs: [manifest]
links:
  - title: Sharing NAT gateways
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/#shared-nat-egress
filePath: upup/pkg/fi/cloudup/awstasks/route.go
examples:
  match:
    - 'Task "Route/private-us-east-1a-0.0.0.0/0" not ready: waiting for the NAT Gateway to be created'
    - "error creating Route: InvalidNatGatewayID.NotFound: The natGateway ID 'nat-0a1b2c3d' does not exist"
