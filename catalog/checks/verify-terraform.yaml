slug: verify-terraform
title: 'Terraform rejects the expected output: mend the task, then run `hack/update-expected.sh`'
errorMessage: Terraform validation failed
unless:
  - 'Terraform validation failed:'
  - Terraform validation failed for
  - Terraform validation failed in
area: checks
role: symptom
symptomOf:
  [
    verify-terraform-partition,
    terraform-unsupported-syntax,
    terraform-duplicate-definition,
    terraform-provider-unavailable,
  ]
documentation: "`terraform validate` failed on at least one folder. Its error is further up, under that folder's name."
solutions:
  - >-
    In kOps, mend the task's `RenderTerraform`, run `hack/update-expected.sh`, and check with `make verify-terraform`.
examples:
  match:
    - 'Terraform validation failed'
  noMatch:
    - 'Terraform validation succeeded'
