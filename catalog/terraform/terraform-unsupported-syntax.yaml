slug: terraform-unsupported-syntax
title: Terraform does not know a name in the configuration
errorMessage: 'Error: Unsupported argument'
otherMessages:
  - 'invalid or unknown key:'
  - message: An argument named %q is not expected here
    captures: [name]
  - 'Error: Attribute redefined'
  - 'Error: Unsupported block type'
  - message: Blocks of type %q are not expected here
    captures: [name]
  - 'Error: Invalid resource type'
  - 'Error: Invalid quoted type constraints'
unless:
  - to option
area: terraform
generic: true
distinguishedBy: [name]
deterministic: true
documentation: >-
  Terraform does not know an argument, block or resource in the configuration. The error gives its file and line.
commonSituations:
  - The name is misspelt or in the wrong block.
  - The provider is a major version newer or older than the one that the file was written for.
  - products: [kops]
    text: Each kOps release writes `kubernetes.tf` for the Terraform and the provider of its time.
  - products: [kops]
    versions: <1.18
    text: kOps before 1.18 writes Terraform 0.11 syntax, which 0.12 and later reject.
solutions:
  - If Terraform asks `Did you mean`, take its suggestion.
  - >-
    If the name is right, compare `terraform version` with the `required_version` and `required_providers` in the
    configuration, and pin the provider to that major version.
  - products: [kops]
    text: >-
      Write the file again with a current kOps: `kops update cluster --name {cluster} --target terraform --out .`.
      Edits by hand are lost at each run.
ask:
  - text: the output of `terraform version`
    unlessPresent: [Terraform v, terraform version, terraform  version, terraform 0., terraform 1.]
links:
  - title: Terraform versions that kOps supports
    url: https://kops.sigs.k8s.io/terraform/#terraform-version-compatibility
examples:
  match:
    - 'Error: aws_eip.us-east-1a-dev-example-com: : invalid or unknown key: tags'
    - 'Error: Unsupported argument'
    - 'An argument named "vpc" is not expected here.'
    - 'Error: Attribute redefined'
  noMatch:
    - "clang: error: unsupported argument 'native' to option '-march='"
