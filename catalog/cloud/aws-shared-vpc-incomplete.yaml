slug: aws-shared-vpc-incomplete
title: The shared VPC lacks an internet gateway or DNS support
errorMessage: InternetGateway for shared VPC was not found
otherMessages:
  - was set to be shared, but did not have EnableDNS
area: cloud
products: [kops]
clouds: [aws]
documentation: >-
  kOps does not change a VPC that it did not create. It expects DNS support to be on, and a gateway to be attached
  unless the subnets' egress is managed elsewhere.
solutions:
  - warning: 'Others use this VPC, so ask its owner: a gateway lets its subnets be opened to the internet.'
    text: >-
      For a gateway, attach one with `aws ec2 attach-internet-gateway --vpc-id <vpc> --internet-gateway-id <id>`. If
      traffic leaves another way, set `egress: External` on every subnet.
  - >-
    For DNS, run `aws ec2 modify-vpc-attribute --vpc-id <vpc> --enable-dns-support`, and again with
    `--enable-dns-hostnames`.
links:
  - title: Egress that is managed elsewhere
    url: https://kops.sigs.k8s.io/run_in_existing_vpc/#externally-managed-egress
filePath: upup/pkg/fi/cloudup/awstasks/internetgateway.go
examples:
  match:
    - 'error running task "InternetGateway/dev.example.com" (9m59s remaining to succeed): InternetGateway for shared VPC was not found'
    - 'VPC with id "vpc-0a1b2c3d" was set to be shared, but did not have EnableDNSSupport=true.'
