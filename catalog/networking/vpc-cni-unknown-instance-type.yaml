slug: vpc-cni-unknown-instance-type
title: The Amazon VPC CNI does not know this instance type
errorMessage: 'vpc ip resource(%s): unknown instance type'
otherMessages:
  - Failed to get ENI limits from file:vpc_ip_limits
area: networking
clouds: [aws]
documentation: >-
  `aws-node` must know how many interfaces and addresses the instance type allows. This type is newer than its built-in
  table, and it did not get the figures from EC2.
solutions:
  - >-
    Use a newer version of the plugin. On kOps it comes with a newer kOps release, or is set by
    `spec.networking.amazonvpc.imageName`.
  - Allow `ec2:DescribeInstanceTypes` to the role that `aws-node` uses.
links:
  - title: Amazon VPC CNI on kOps
    url: https://kops.sigs.k8s.io/networking/aws-vpc/
examples:
  match:
    - '[ERROR] Failed to get ENI limit: vpc ip resource(eni limit): unknown instance type'
