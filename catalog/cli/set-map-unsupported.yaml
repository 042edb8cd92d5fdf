slug: set-map-unsupported
title: This kOps cannot set a map from the command line
errorMessage: 'cannot set field %q: unhandled type "map[string]string"'
area: cli
deterministic: true
products: [kops]
bug:
  fixedIn: [1.29.0-alpha.2]
  pullRequests: [15989]
documentation: '`--set` could not yet add to a map, as in `--set spec.cloudLabels=team=web`.'
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - Or make the change in the YAML, with `kops edit cluster` or `kops replace -f FILE`.
examples:
  match:
    - 'Error: cannot set field "spec.kubeAPIServer.runtimeConfig": unhandled type "map[string]string"'
  noMatch:
    - 'Error: cannot set field "spec.hooks": unhandled type "kops.HookSpec"'
