slug: terraform-azurerm-5
title: The generated Terraform does not fit version 5 of the azurerm provider
errorMessage: 'An argument named "enable_ip_forwarding" is not expected here'
area: terraform
deterministic: true
products: [kops]
clouds: [azure]
versions: <1.37
bug:
  introducedIn: '1.36'
  fixedIn: [1.36.2]
  pullRequests: [18636]
  otherCause: >-
    Files that an older kOps generated keep the fault until you generate them again, and your own Terraform may have it
    too.
documentation: The provider renamed this argument of a scale set's interface to `ip_forwarding_enabled`.
solutions:
  - text: Generate the files again with a kOps that has the fix.
    lacksFix: true
  - Or keep the provider at version 4.
examples:
  match:
    - '│ An argument named "enable_ip_forwarding" is not expected here.'
  noMatch:
    - '│ An argument named "enable_ipv6" is not expected here.'
