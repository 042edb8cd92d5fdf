slug: aws-shared-subnet-differs
title: The spec does not describe the shared subnet as it is
errorMessage: Subnet %q has configured CIDR %q, but the actual CIDR found was
captures: [subnet, _]
otherMessages:
  - Subnet %q has configured Zone %q, but the actual Zone found was
  - Subnet %q not found in VPC %q
area: cloud
products: [kops]
documentation: A subnet with an `id` is not kOps' to change. It must be in `spec.networkID`, with the same `cidr` and `zone`.
solutions:
  - Correct the entry for `{subnet}` in `spec.subnets` with `kops edit cluster --name {cluster}`.
filePath: upup/pkg/fi/cloudup/subnets.go
examples:
  match:
    - 'Subnet "subnet-0a1b2c3d" has configured CIDR "10.0.1.0/24", but the actual CIDR found was "10.0.0.0/24"'
    - 'Subnet "subnet-0a1b2c3d" not found in VPC "vpc-0a1b2c3d"'
