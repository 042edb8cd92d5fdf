slug: aws-cidr-invalid
title: EC2 rejected an address range
errorMessage: Value (%s) for parameter cidrBlock is invalid
otherMessages:
  - InvalidSubnet.Range
  - InvalidVpc.Range
area: cloud
clouds: [aws]
documentation: >-
  An IPv4 range for a VPC or subnet must be between `/16` and `/28`, and a subnet's must lie within its VPC's.
commonSituations:
  - products: [kops]
    text: An IPv6 range was put in a subnet's `cidr`; it belongs in `ipv6CIDR`.
  - products: [kops]
    text: "`spec.networkCIDR` is not the shared VPC's range, or is too small to be divided among the zones."
solutions:
  - For an existing VPC, see its ranges with `aws ec2 describe-vpcs --vpc-ids <vpc>`.
  - products: [kops]
    text: >-
      Correct `spec.networkCIDR` and the subnets' ranges with `kops edit cluster --name {cluster}`. A VPC's further
      ranges go in `spec.additionalNetworkCIDRs`.
needs: [manifest]
links:
  - title: Running in a shared VPC
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/#vpc-with-multiple-cidrs
examples:
  match:
    - 'error creating subnet: InvalidParameterValue: Value (2001:db8::/64) for parameter cidrBlock is invalid. This is not a valid CIDR block.'
    - "error creating subnet: InvalidSubnet.Range: The CIDR '172.20.32.0/19' is invalid."
