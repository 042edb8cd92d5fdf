slug: warm-pool-rolling-update-panic
title: A rolling update crashes on an instance group with a warm pool
errorMessage: 'panic: runtime error: index out of range [-1]'
area: panic
deterministic: true
products: [kops]
clouds: [aws]
versions: <1.25.0
when:
  shows:
    - rollingUpdateInstanceGroup
bug:
  fixedIn: [1.24.3, 1.25.0]
  pullRequests: [14251]
documentation: >-
  kOps counted the warm pool's machines when it worked out how many to surge, and then looked for them among those in
  service.
solutions:
  - text: Run the rolling update again with a kOps that has the fix.
    lacksFix: true
  - >-
    Or set `rollingUpdate.maxSurge: 0` on that instance group, and run the rolling update again.
examples:
  match:
    - 'panic: runtime error: index out of range [-1]'
  noMatch:
    - 'panic: runtime error: index out of range [3] with length 3'
