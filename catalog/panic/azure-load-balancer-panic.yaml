slug: azure-load-balancer-panic
title: kOps crashes on an Azure load balancer that has no subnet
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
deterministic: true
products: [kops]
clouds: [azure]
versions: <1.28.0
when:
  shows:
    - azuretasks.(*LoadBalancer).Find
bug:
  fixedIn: [1.28.0-alpha.2]
  pullRequests: [15567]
documentation: A public load balancer has no subnet, and kOps read its name anyway.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
