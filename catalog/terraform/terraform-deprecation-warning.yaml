slug: terraform-deprecation-warning
title: Terraform warned about an older way of writing something
errorMessage: 'Warning: Interpolation-only expressions are deprecated'
otherMessages:
  - 'Warning: Quoted references are deprecated'
  - 'Warning: Quoted type constraints are deprecated'
area: terraform
role: harmless
documentation: >-
  Terraform still accepts this 0.11 syntax. If the command failed, the reason is in a block that starts with `Error:`.
examples:
  match:
    - 'Warning: Interpolation-only expressions are deprecated'
