slug: instance-selector-flag-panic
title: '`kops toolbox instance-selector` crashes while reading its flags'
errorMessage: 'panic: interface conversion: interface {} is *string, not string'
area: panic
deterministic: true
products: [kops]
clouds: [aws]
when:
  shows:
    - toolbox_instance-selector.go
    - toolbox instance-selector
bug:
  introducedIn: '1.30'
  fixedIn: [1.30.1, 1.31.0-alpha.1]
  pullRequests: [16776]
documentation: The move to version 2 of the AWS SDK broke the reading of `--cpu-architecture` and `--usage-class`.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or list the types in the instance group's `mixedInstancesPolicy.instances` by hand.
examples:
  match:
    - 'panic: interface conversion: interface {} is *string, not string'
  noMatch:
    - 'panic: interface conversion: interface {} is nil, not string'
