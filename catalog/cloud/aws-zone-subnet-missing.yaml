slug: aws-zone-subnet-missing
title: A zone does not have exactly one public subnet for its NAT gateway
errorMessage: 'could not find utility subnet in zone: %q'
captures: [zone]
otherMessages:
  - 'could not find public subnet in zone: %q'
  - 'found multiple utility subnets in zone: %q'
  - 'found multiple public subnets in zone: %q'
area: cloud
products: [kops]
clouds: [aws]
documentation: >-
  kOps puts each zone's NAT gateway in that zone's `Utility` or `Public` subnet, and `{zone}` has none or several.
solutions:
  - Run `kops edit cluster --name {cluster}`, and give `{zone}` one subnet of type `Utility`.
  - Or set the private subnets' `egress` to an existing NAT gateway's id, or to `External`.
links:
  - title: Types of subnet
    url: https://kops.sigs.k8s.io/topology/#types-of-subnets
filePath: pkg/model/awsmodel/context.go
examples:
  match:
    - 'error building tasks: could not find utility subnet in zone: "us-east-1b"'
