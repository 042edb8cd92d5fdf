slug: aws-elastic-ip-quota
title: The quota of Elastic IP addresses or NAT gateways is used up
errorMessage: AddressLimitExceeded
otherMessages:
  - The maximum number of addresses has been reached
  - NatGatewayLimitExceeded
unless:
  - PrivateIpAddressLimitExceeded
area: quota
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  An account gets five Elastic IP addresses in each region, and five NAT gateways in each zone, by default. A
  cluster with private topology takes one of each for every zone.
solutions:
  - text: >-
      List unused addresses with `aws ec2 describe-addresses --query 'Addresses[?!AssociationId]'`, and free one with
      `aws ec2 release-address --allocation-id <id>`.
    warning: A released address may not be recoverable.
  - >-
    Raise the quota of addresses with `aws service-quotas request-service-quota-increase --service-code ec2
    --quota-code L-0263D0A3 --desired-value <count>`.
  - products: [kops]
    text: Or use fewer zones, or set each private subnet's `egress` to an existing NAT gateway.
links:
  - title: Sharing NAT gateways
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/#shared-nat-egress
examples:
  match:
    - 'error creating ElasticIP: AddressLimitExceeded: The maximum number of addresses has been reached.'
    - 'error creating Nat Gateway: NatGatewayLimitExceeded: Performing this operation would exceed the limit of 5 NAT gateways'
