slug: nodeup-config-hash-mismatch
title: The machine's user data is older or newer than its configuration
errorMessage: nodeup config hash mismatch
area: nodeup
products: [kops]
documentation: >-
  The user data holds a hash of the instance group's nodeup configuration, and the copy in the state store no longer has
  that hash. nodeup refuses to mix two revisions.
commonSituations:
  - >-
    `kops update cluster` wrote the state store, but failed before the launch template, or `terraform apply` was not
    run.
  - The machine was launched, or was waiting in a warm pool, before the last update.
  - The group is pinned to an old version of its launch template.
solutions:
  - text: The state store and the user data agree again once an update has run to its end.
    applies: update
  - where: issue
    text: Replace each stuck machine with `kops delete instance ID --name {cluster} --cloudonly --yes`.
    warning: This terminates the machine without draining it.
needs: [commands]
filePath: upup/pkg/fi/nodeup/command.go
examples:
  match:
    - 'got error running nodeup (will retry in 30s): nodeup config hash mismatch (was "q0Xn1w=", expected "Zm9vYg=")'
