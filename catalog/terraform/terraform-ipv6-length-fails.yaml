slug: terraform-ipv6-length-fails
title: The generated Terraform fails on a VPC that has no IPv6 range
errorMessage: 'Error: Error in function call'
otherMessages:
  - 'Call to function "regex" failed: pattern did not match'
area: terraform
deterministic: true
products: [kops]
clouds: [aws]
when:
  shows:
    - vpc_ipv6_cidr_block == null
bug:
  introducedIn: '1.26'
  fixedIn: [1.26.3, 1.27.0-alpha.2]
  pullRequests: [15275]
  otherCause: >-
    Files that an older kOps generated keep the fault until you generate them again, and your own Terraform may have it
    too.
documentation: '`vpc_ipv6_cidr_length` tests the range for `null`, but the AWS provider gives an empty string.'
solutions:
  - text: Generate the files again with a kOps that has the fix.
    lacksFix: true
  - Or change `== null` to `== ""` in both `vpc_ipv6_cidr_length` lines.
examples:
  match:
    - '│ Call to function "regex" failed: pattern did not match any part of the given string.'
  noMatch:
    - '│ Error: Invalid function argument'
