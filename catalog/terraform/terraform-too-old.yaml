slug: terraform-too-old
title: This version of Terraform cannot read the configuration
errorMessage: 'unexpected token while parsing list: IDENT'
otherMessages:
  - 'Unknown token: %s IDENT'
  - 'Error: Unsupported Terraform Core version'
area: terraform
deterministic: true
documentation: The configuration's `required_version` gives the range of Terraform versions that it accepts.
commonSituations:
  - products: [kops]
    text: kOps writes Terraform 0.12 syntax from 1.18 on, and needs Terraform 0.15 from 1.22 on.
solutions:
  - If `terraform version` is below that range, upgrade one minor version at a time, applying after each.
  - products: [kops]
    versions: '>=1.18 <1.20'
    text: >-
      To stay on Terraform 0.11 for now, export `KOPS_FEATURE_FLAGS=-Terraform-0.12` and write the file again.
links:
  - title: Terraform versions that kOps supports
    url: https://kops.sigs.k8s.io/terraform/#terraform-version-compatibility
examples:
  match:
    - 'Error parsing kubernetes.tf: At 3:37: unexpected token while parsing list: IDENT'
    - 'Error: Unsupported Terraform Core version'
