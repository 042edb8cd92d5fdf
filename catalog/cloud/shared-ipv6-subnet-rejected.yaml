slug: shared-ipv6-subnet-rejected
title: kOps wants an IPv4 range for an existing subnet that has none
errorMessage: 'Subnet %q did not have CIDR'
area: cloud
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.36.0-alpha.1]
  pullRequests: [18089]
  otherCause: >-
    kOps accepts an IPv6-only subnet only if it is private, and the spec already gives a range for every subnet.
documentation: >-
  Private subnets of an IPv6 cluster need no IPv4 range, but kOps asked for one whenever the subnet already existed.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - 'Give each IPv6-only subnet `type: Private` and its `ipv6CIDR`, and every other subnet its `cidr`.'
examples:
  match:
    - 'Error: error populating configuration: Subnet "subnet-0a1b2c3d" did not have CIDR'
  noMatch:
    - 'Subnet "subnet-0a1b2c3d" not found in VPC "vpc-0a1b2c3d"'
