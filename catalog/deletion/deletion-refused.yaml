slug: deletion-refused
title: The cloud did not let kOps delete one of the cluster's resources
errorMessage: 'error deleting resources, will retry: '
area: deletion
generic: true
transient: true
recoveredBy:
  - 'Deleted cluster:'
products: [kops]
documentation: >-
  The start of the line names the resource, and its end gives the cloud's reason. kOps keeps the cluster in the state
  store until everything is gone, so the command can be repeated.
solutions:
  - If the reason is that the resource was not found, repeat the command, which lists the resources afresh.
  - warning: Check first that nothing outside this cluster uses it.
    text: Otherwise delete that resource, or what holds it, with the cloud's own tools, and then repeat the command.
filePath: pkg/resources/ops/delete.go
examples:
  match:
    - "volume:vol-0a1b2c3d\terror deleting resources, will retry: error deleting volume: IncorrectState"
