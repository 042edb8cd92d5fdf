slug: ipv6-prefix-not-assigned
title: nodeup stops where it should assign the machine an IPv6 prefix
errorMessage: 'ipv6-prefix" from ec2 meta-data: %sStatusCode: 404'
area: nodeup
deterministic: true
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.30'
  fixedIn: [1.30.1, 1.31.0-alpha.1]
  pullRequests: [16809]
documentation: >-
  A new machine has no prefix yet. After the move to version 2 of the AWS SDK, nodeup took that answer for an error.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
examples:
  match:
    - 'error running task "Prefix/prefix" (9m59s remaining to succeed): failed to get "network/interfaces/macs/02:00:00:00:00:01/ipv6-prefix" from ec2 meta-data: operation error ec2imds: GetMetadata, http response error StatusCode: 404, request to EC2 IMDS failed'
  noMatch:
    - 'failed to get "mac" from ec2 meta-data: context deadline exceeded'
