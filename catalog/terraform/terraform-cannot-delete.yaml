slug: terraform-cannot-delete
title: kOps wants to delete a resource, and cannot do that through Terraform
errorMessage: 'unexpected target type for deletion: *terraform'
area: terraform
products: [kops]
documentation: >-
  kOps found something in the cloud that the spec no longer has. With `--target terraform` it should leave that to
  Terraform, so this is a bug.
solutions:
  - Try the latest patch release.
  - >-
    To see what it is, run `kops update cluster --name {cluster}` with no `--target` and no `--yes`, and read the list
    under `Will delete items`.
examples:
  match:
    - 'error running task "SecurityGroup/masters.dev.example.com" (9m49s remaining to succeed): unexpected target type for deletion: *terraform.TerraformTarget'
