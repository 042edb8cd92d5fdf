slug: terraform-duplicate-definition
title: The Terraform configuration defines something twice
errorMessage: 'Error: Duplicate provider configuration'
otherMessages:
  - 'Error: Duplicate required providers configuration'
  - 'Error: Duplicate output definition'
  - 'Error: Duplicate local value definition'
  - 'Error: Duplicate resource %q configuration'
area: terraform
generic: true
deterministic: true
documentation: >-
  Terraform reads every `.tf` and `.tf.json` file in a folder as one module, in which each name can be defined once.
commonSituations:
  - products: [kops]
    text: >-
      The file that kOps writes brings its own provider, locals and outputs, and your own files in that folder define
      the same.
  - products: [kops]
    text: Both `kubernetes.tf` and `kubernetes.tf.json` are there.
solutions:
  - warning: If it is a resource, check that the next plan destroys nothing.
    text: >-
      Remove one of the two definitions that the error names, or move your own settings to a file whose name ends in
      `_override.tf`.
  - products: [kops]
    text: If both are in `kubernetes.tf`, write it again with the latest patch release of kOps.
examples:
  match:
    - 'Error: Duplicate provider configuration'
    - 'Error: Duplicate local value definition'
