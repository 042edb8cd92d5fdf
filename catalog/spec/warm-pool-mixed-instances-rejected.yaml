slug: warm-pool-mixed-instances-rejected
title: This kOps rejects a warm pool on a group with several machine types
errorMessage: 'Forbidden: warm pool cannot be combined with a mixed instances policy'
area: spec
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.34.2, 1.35.0-beta.1]
  pullRequests: [17800]
documentation: AWS used to forbid the combination, and kOps checked for it.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or remove `warmPool` or `mixedInstancesPolicy` from the instance group.
examples:
  match:
    - 'spec.warmPool: Forbidden: warm pool cannot be combined with a mixed instances policy'
  noMatch:
    - 'spec.warmPool: Forbidden: warm pool cannot be used with spot instances'
