slug: terraform-provider-unavailable
title: Terraform cannot select a version of a provider
errorMessage: 'Error: Failed to query available provider packages'
otherMessages:
  - 'Error: Inconsistent dependency lock file'
area: terraform
generic: true
documentation: >-
  A provider's version must meet the constraints of every module and agree with `.terraform.lock.hcl`. The lines below
  this one name the provider and the constraints.
commonSituations:
  - products: [kops]
    text: A newer kOps raised the version in `kubernetes.tf`, and the lock file or your own files still pin the old one.
  - The registry cannot be reached.
solutions:
  - Run `terraform providers` to see who asks for which version, and loosen the constraint that conflicts.
  - Run `terraform init -upgrade` and commit the lock file. Read the next plan with care after a new major version.
examples:
  match:
    - '│ Error: Failed to query available provider packages'
    - '│ Error: Inconsistent dependency lock file'
