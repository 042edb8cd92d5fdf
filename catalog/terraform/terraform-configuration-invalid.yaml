slug: terraform-configuration-invalid
title: Terraform cannot load the configuration
errorMessage: There are some problems with the configuration, described below
otherMessages:
  - Terraform encountered problems during initialisation, including problems
area: terraform
role: symptom
generic: true
deterministic: true
documentation: >-
  `terraform init` stopped before it planned anything. The blocks that start with `Error:` below this line name
  the file and the reason; those with `Warning:` do not matter.
solutions:
  - Run `terraform validate`, and read its first error.
  - products: [kops]
    text: >-
      If it is in `kubernetes.tf`, check that your Terraform is one that this kOps writes for, and that no file from
      an earlier run is left in the folder.
ask:
  - text: the `Error:` blocks that Terraform printed
    unlessPresent: ['Error:']
links:
  - title: Terraform versions that kOps supports
    url: https://kops.sigs.k8s.io/terraform/#terraform-version-compatibility
examples:
  match:
    - 'There are some problems with the configuration, described below.'
