slug: terraform-provider-configuration-missing
title: A module needs a provider configuration that it was not given
errorMessage: 'Error: Missing required provider configuration'
otherMessages:
  - 'Error: Provider configuration not present'
  - 'Error: No configuration for provider %s.files'
area: terraform
documentation: Terraform needs a provider configuration for as long as a module or the state has resources that use it.
commonSituations:
  - products: [kops]
    text: >-
      From 1.22 on, kOps writes the state store's files through a second provider with the alias `files`, as the bucket
      may be in another region.
solutions:
  - products: [kops]
    text: >-
      Where `kubernetes.tf` is used as a module, define a provider with `alias = "files"` for the bucket's region, and
      pass it in the module's `providers` as `aws.files`.
  - Define the provider that the error names, with its alias, and pass it in the module's `providers`.
  - warning: That destroys everything in the module; for a cluster's module, the cluster.
    text: To remove the module, destroy its resources first and its providers afterwards.
links:
  - title: Building clusters with Terraform
    url: https://kops.sigs.k8s.io/terraform/
examples:
  match:
    - 'Error: Missing required provider configuration'
