slug: set-duration-unsupported
title: This kOps cannot set a duration from the command line
errorMessage: 'cannot set field %q: unhandled type "v1.Duration"'
area: cli
deterministic: true
products: [kops]
bug:
  fixedIn: [1.28.0-beta.1]
  pullRequests: [15799]
documentation: '`--set` could not yet read a duration, such as `30s`.'
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - Or make the change in the YAML, with `kops edit cluster` or `kops replace -f FILE`.
examples:
  match:
    - 'Error: cannot set field "spec.kubeControllerManager.nodeMonitorGracePeriod": unhandled type "v1.Duration"'
  noMatch:
    - 'Error: cannot set field "spec.hooks": unhandled type "kops.HookSpec"'
