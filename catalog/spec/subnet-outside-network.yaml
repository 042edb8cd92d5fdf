slug: subnet-outside-network
title: A subnet's address range lies outside the cluster's network
errorMessage: is not a subnet of the networkCIDR
otherMessages:
  - was not a subnet of the networkCIDR
area: spec
deterministic: true
products: [kops]
documentation: >-
  Each subnet's `cidr` must lie within `spec.networkCIDR` or one of `spec.additionalNetworkCIDRs`. kOps works out the
  subnets' ranges when the cluster is created, and does not move them when the network's range changes.
commonSituations:
  - '`spec.networkCIDR` was edited, and the subnets still have their earlier ranges.'
  - The subnet is in a secondary range of a shared VPC, which the spec does not list.
solutions:
  - clouds: [aws]
    text: >-
      For an existing VPC, list its ranges with `aws ec2 describe-vpcs --vpc-ids <vpc> --query
      'Vpcs[].CidrBlockAssociationSet[].CidrBlock'`.
  - >-
    In your manifest or with `kops edit cluster --name {cluster}`, give the subnet a `cidr` within the network's range,
    or add the range that holds it to `spec.additionalNetworkCIDRs`. A subnet that exists cannot change its range.
links:
  - title: Running in a shared VPC
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/
filePath: pkg/apis/kops/validation/validation.go
needs: [manifest]
examples:
  match:
    - 'Error: spec.networking.subnets[0].cidr: Forbidden: subnet "us-east-1a" cidr "10.1.0.0/24" is not a subnet of the networkCIDR "172.20.0.0/16"'
    - 'Subnet "us-east-1a" had a CIDR "10.1.0.0/24" that was not a subnet of the NetworkCIDR "172.20.0.0/16"'
