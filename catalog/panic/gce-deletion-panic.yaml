slug: gce-deletion-panic
title: '`kops delete cluster` crashes on a GCE resource that is already gone'
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
products: [kops]
clouds: [gce]
versions: <1.36.0
when:
  shows:
    - listBackendServices.func
    - listHealthchecks.func
bug:
  introducedIn: '1.35'
  fixedIn: [1.36.0-alpha.1]
  pullRequests: [18195]
documentation: When a backend service or health check had already been deleted, kOps crashed while logging that.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - >-
    Or run the deletion again: it lists what is left first.
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
