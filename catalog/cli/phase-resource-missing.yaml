slug: phase-resource-missing
title: A resource that kOps was told not to manage is missing or differs
errorMessage: lifecycle set to ExistsAnd%s object was not found
otherMessages:
  - lifecycle set to ExistsAndValidates, but object did not match
area: cli
products: [kops]
documentation: >-
  With `--phase` or `--lifecycle-overrides`, kOps only checks some resources, and expects that something else has made
  them.
solutions:
  - With `--phase`, run `network`, `security` and `cluster` in that order.
  - >-
    With `--lifecycle-overrides`, create the resource that the task names, with the name and tags that kOps would give
    it, or drop its override.
filePath: upup/pkg/fi/context.go
examples:
  match:
    - 'error running task "IAMRole/masters.dev.example.com" (9m37s remaining to succeed): Lifecycle set to ExistsAndWarnIfChanges, but object was not found'
    - 'lifecycle set to ExistsAndValidates, but object was not found'
