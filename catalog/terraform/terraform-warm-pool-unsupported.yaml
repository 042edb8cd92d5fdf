slug: terraform-warm-pool-unsupported
title: This kOps cannot write a warm pool as Terraform
errorMessage: ASG warm pool is not supported by the terraform target
area: terraform
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.25.4, 1.26.0, 1.27.0-alpha.2]
  pullRequests: [15153]
documentation: The Terraform target only learnt `warmPool` later.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or remove `warmPool` from the cluster and its instance groups.
examples:
  match:
    - 'error running task "WarmPool/nodes.example.com": ASG warm pool is not supported by the terraform target'
  noMatch:
    - 'ASG warm pool is not supported by the cloudformation target'
