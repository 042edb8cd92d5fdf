slug: instance-selector-nil-panic
title: '`kops toolbox instance-selector` crashes on every run'
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
deterministic: true
products: [kops]
clouds: [aws]
versions: <1.26.0
when:
  shows:
    - amazon-ec2-instance-selector
    - toolbox instance-selector
bug:
  fixedIn: [1.24.5, 1.25.3, 1.26.0-alpha.2]
  pullRequests: [14576]
documentation: kOps set up the instance selector without the provider of instance types that its newer version needs.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or list the types in the instance group's `mixedInstancesPolicy.instances` by hand.
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
