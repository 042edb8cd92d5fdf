slug: aws-subnet-conflict
title: The subnet's address range is already in use in the VPC
errorMessage: "InvalidSubnet.Conflict: The CIDR '%s'"
captures: [cidr]
otherMessages:
  - InvalidSubnet.Conflict
area: cloud
clouds: [aws]
documentation: >-
  kOps divides the VPC's range among the cluster's subnets without looking at those that are there already. In a
  shared VPC, they can overlap.
solutions:
  - >-
    List the ranges in use with `aws ec2 describe-subnets --filters Name=vpc-id,Values=<vpc> --query
    'Subnets[].[SubnetId,CidrBlock]'`.
  - products: [kops]
    text: >-
      Run `kops edit cluster --name {cluster}`, and give each subnet a free `cidr`, or the `id` of an existing subnet
      to use it.
links:
  - title: Sharing subnets
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/#shared-subnets
examples:
  match:
    - "error creating subnet: InvalidSubnet.Conflict: The CIDR '10.0.32.0/19' conflicts with another subnet"
