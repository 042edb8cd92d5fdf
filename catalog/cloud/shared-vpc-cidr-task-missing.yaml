slug: shared-vpc-cidr-task-missing
title: kOps fails on a shared VPC that has additional address ranges
errorMessage: 'unable to find task "VPCCIDRBlock/%s", referenced from'
area: cloud
deterministic: true
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.28'
  fixedIn: [1.28.1, 1.29.0-alpha.2]
  pullRequests: [15987]
documentation: >-
  A subnet in one of `additionalNetworkCIDRs` was made to wait for a task that kOps does not run in a VPC that it does
  not own.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'Error: error building tasks: unexpected error resolving task "Subnet/us-east-1a.example.com": unable to find task "VPCCIDRBlock/10.1.0.0/16", referenced from Subnet/us-east-1a.example.com:.VPCCIDRBlock'
  noMatch:
    - 'unable to find task "SecurityGroup/nodes.example.com", referenced from LaunchTemplate/nodes.example.com'
