slug: terraform-ipv6-subnet-unsupported
title: This kOps cannot write a relative IPv6 subnet range as Terraform
errorMessage: <cidrsubnet> in not supported with Terraform target
area: terraform
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.26.0-alpha.2]
  pullRequests: [14621]
documentation: The `/64#N` form of `ipv6CIDR` worked only with the direct target.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or write out each subnet's `ipv6CIDR` in full.
examples:
  match:
    - 'error running task "Subnet/us-east-1a.example.com": <cidrsubnet> in not supported with Terraform target: "/64#0"'
  noMatch:
    - 'Error: Invalid function argument: cidrsubnet'
