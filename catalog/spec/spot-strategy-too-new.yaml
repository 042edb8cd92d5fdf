slug: spot-strategy-too-new
title: This kOps does not know the price-capacity-optimized spot strategy
errorMessage: 'spotAllocationStrategy: Unsupported value: "price-capacity-optimized"'
area: spec
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.25.3, 1.26.0-alpha.2]
  pullRequests: [14573]
documentation: kOps checks the strategy against a list of its own, and AWS added this one later.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or use `capacity-optimized`.
examples:
  match:
    - 'spec.mixedInstancesPolicy.spotAllocationStrategy: Unsupported value: "price-capacity-optimized": supported values: "lowest-price", "diversified", "capacity-optimized"'
  noMatch:
    - 'spec.mixedInstancesPolicy.spotAllocationStrategy: Unsupported value: "cheapest": supported values: "lowest-price", "diversified", "capacity-optimized"'
