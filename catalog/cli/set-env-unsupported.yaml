slug: set-env-unsupported
title: This kOps cannot set environment variables from the command line
errorMessage: 'cannot set field %q: unhandled type "kops.EnvVar"'
area: cli
deterministic: true
products: [kops]
bug:
  fixedIn: [1.27.1, 1.28.0-beta.1]
  pullRequests: [15767]
documentation: '`--set` could not yet read `NAME=value` into a list of environment variables.'
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - Or make the change in the YAML, with `kops edit cluster` or `kops replace -f FILE`.
examples:
  match:
    - 'Error: cannot set field "spec.networking.amazonVPC.env": unhandled type "kops.EnvVar"'
  noMatch:
    - 'Error: cannot set field "spec.hooks": unhandled type "kops.HookSpec"'
