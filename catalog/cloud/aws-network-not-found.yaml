slug: aws-network-not-found
title: A VPC, subnet or security group with that id does not exist
errorMessage: InvalidVpcID.NotFound
otherMessages:
  - InvalidSubnetID.NotFound
  - InvalidGroup.NotFound
  - VPC with id %q not found
  - subnet with id %q not found
  - VPC "vpc-%s" not found
area: cloud
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  EC2 can say this for a few seconds about something that was just created or deleted. If it lasts, the spec names
  a resource that this account does not have in this region.
commonSituations:
  - The zones are in another region than the VPC, or the credentials are another account's.
  - The resource was deleted and made again, with a new id.
solutions:
  - >-
    Run `aws ec2 describe-vpcs --region <region>` with the same credentials, and likewise `describe-subnets` or
    `describe-security-groups`.
  - products: [kops]
    text: >-
      Correct `spec.networkID`, the subnets' `id`, or `additionalSecurityGroups` in the cluster and its instance
      groups.
links:
  - title: Running in a shared VPC
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/
examples:
  match:
    - "error listing VPCs: InvalidVpcID.NotFound: The vpc ID 'vpc-0a1b2c3d' does not exist"
    - 'Subnet with id "subnet-0a1b2c3d" not found'
