slug: eks-subnet-no-public-ip
title: The node group's public subnet does not assign public addresses
errorMessage: Ec2SubnetInvalidConfiguration
otherMessages:
  - does not automatically assign public IP addresses to instances launched into it
area: eks
clouds: [aws]
documentation: >-
  The subnet routes to an internet gateway, which an instance can use only if it has a public address. EKS leaves that
  to the subnet's setting.
solutions:
  - Put the node group in private subnets behind a NAT gateway.
  - text: >-
      Or run `aws ec2 modify-subnet-attribute --subnet-id <subnet> --map-public-ip-on-launch`, and create the node group
      again.
    warning: Every new instance in that subnet gets a public address.
links:
  - title: Managed node groups
    url: https://docs.aws.amazon.com/eks/latest/userguide/managed-node-groups.html
examples:
  match:
    - 'Ec2SubnetInvalidConfiguration: One or more Amazon EC2 Subnets of [subnet-0a1b2c3d] for node group workers does not automatically assign public IP addresses to instances launched into it.'
