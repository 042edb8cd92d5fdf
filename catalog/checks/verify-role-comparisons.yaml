slug: verify-role-comparisons
title: "Code compares an instance group's role directly: use `HasNode()` and its like"
errorMessage: 'Verification failed in %s: direct comparison with InstanceGroupRole constant found'
captures: [file]
area: checks
deterministic: true
documentation: >-
  kOps forbids `==` and `!=` with the `InstanceGroupRole` constants. The lines of `{file}` that use them follow.
solutions:
  - >-
    Use `HasControlPlane()`, `HasNode()`, `HasBastion()`, `HasAPIServer()` or another `Has` method, then run `make
    verify-ig-role-comparisons`.
examples:
  match:
    - 'Verification failed in ./pkg/model/context.go: direct comparison with InstanceGroupRole constant found:'
  noMatch:
    - 'InstanceGroupRole comparison verification passed.'
