slug: aws-networks-differ
title: Two AWS resources that must share a VPC are in different ones
errorMessage: 'InvalidParameter%s belong to different networks'
otherMessages:
  - two resources that belong to different networks
area: cloud
clouds: [aws]
documentation: >-
  A subnet, route table, gateway or security group works only with others of its own VPC. The error names the two that
  differ.
commonSituations:
  - A subnet's `id` or `egress`, or an additional security group, was copied from another VPC's cluster.
  - An earlier cluster of the same name left tagged resources in its VPC.
solutions:
  - >-
    Find the VPC of each, as with `aws ec2 describe-subnets --subnet-ids <id> --query 'Subnets[].VpcId'`, or with
    `describe-route-tables` or `describe-security-groups`.
  - products: [kops]
    text: Correct the id in the spec, so that every one belongs to the VPC in `spec.networkID`.
needs: [manifest]
examples:
  match:
    - 'error creating Route: InvalidParameterValue: route table rtb-0a1b2c3d and network gateway igw-0a1b2c3d belong to different networks'
    - 'api error InvalidParameter: Security group sg-0a1b2c3d and subnet subnet-0a1b2c3d belong to different networks.'
    - 'InvalidGroup.NotFound: You have specified two resources that belong to different networks.'
