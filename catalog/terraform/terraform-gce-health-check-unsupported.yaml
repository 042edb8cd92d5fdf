slug: terraform-gce-health-check-unsupported
title: This kOps cannot write the API's GCE health check as Terraform
errorMessage: could not find Render method on type *gcetasks.HTTPHealthcheck (target *terraform.TerraformTarget)
area: terraform
deterministic: true
products: [kops]
clouds: [gce]
bug:
  fixedIn: [1.26.3, 1.27.0-alpha.2]
  pullRequests: [15235]
documentation: The health check of a public API load balancer had no Terraform form.
solutions:
  - text: Generate the files again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'error running task "HTTPHealthcheck/api-example" (9m59s remaining to succeed): could not find Render method on type *gcetasks.HTTPHealthcheck (target *terraform.TerraformTarget)'
  noMatch:
    - 'could not find Render method on type *openstacktasks.Instance (target *terraform.TerraformTarget)'
