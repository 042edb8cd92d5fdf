slug: aws-subnet-full
title: The subnet has too few free addresses
errorMessage: InsufficientFreeAddressesInSubnet
otherMessages:
  - There are not enough free addresses in subnet
  - Not enough IP space available in
area: cloud
clouds: [aws]
documentation: >-
  Machines and load balancers take addresses from their subnet, and with the Amazon VPC CNI so does every pod. A
  load balancer needs eight to be free.
solutions:
  - >-
    See what is left with `aws ec2 describe-subnets --query 'Subnets[].[SubnetId,CidrBlock,AvailableIpAddressCount]'
    --output table`.
  - >-
    A subnet cannot grow. Add a larger one, from a further VPC range if need be, and launch new machines there.
links:
  - title: VPCs with several ranges
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/#vpc-with-multiple-cidrs
examples:
  match:
    - "There are not enough free addresses in subnet 'subnet-0a1b2c3d' to satisfy the requested number of instances. Launching EC2 instance failed."
