slug: task-field-required
title: kOps lacks a value that it needs to create a cloud resource
errorMessage: 'error running task %s: Field is required: %s'
captures: [_, field]
otherMessages:
  - 'executing task %s: Field is required: %s'
area: spec
generic: true
distinguishedBy: [field]
products: [kops]
documentation: >-
  The spec passed validation, but the task that creates the resource has no `{field}`. The task's name, earlier on the
  line, says which resource.
commonSituations:
  - >-
    The spec refers to a shared resource that does not exist, so kOps tries to create it without the details.
  - kOps does not handle this combination of settings.
solutions:
  - >-
    Check the IDs of the shared VPC, subnets and other resources in `kops get cluster --name {cluster} -o yaml` against
    the cloud account and region in use.
  - 'If they are right, this is a bug in kOps: try the latest patch release.'
needs: [manifest]
filePath: upup/pkg/fi/errors.go
examples:
  match:
    - 'error running task "Subnet/us-east-1a.dev.example.com" (9m50s remaining to succeed): Field is required: CIDR'
  noMatch:
    - 'validation error: field is required: name'
