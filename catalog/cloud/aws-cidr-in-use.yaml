slug: aws-cidr-in-use
title: An address range cannot be removed while machines use it
errorMessage: InvalidCidrBlock.InUse
area: cloud
symptomOf: [aws-cidr-invalid]
clouds: [aws]
documentation: >-
  The update would take a range away from a subnet or VPC, and network interfaces still have addresses in it.
solutions:
  - products: [kops]
    text: >-
      If that was not meant, put the range back in the subnet's `ipv6CIDR` or in `spec.additionalNetworkCIDRs`.
  - text: To change a range, add a new subnet, move the machines to it, and remove the old one afterwards.
    warning: Moving machines replaces them.
examples:
  match:
    - 'InvalidCidrBlock.InUse: The subnet subnet-0a1b2c3d currently has an interface within CIDR block 2001:db8::/64'
