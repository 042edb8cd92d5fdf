slug: get-keypairs-panic
title: '`kops get keypairs` crashes on a key that has no certificate'
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
deterministic: true
products: [kops]
versions: <1.26.0
when:
  shows:
    - main.listKeypairs
bug:
  introducedIn: '1.22'
  fixedIn: [1.25.2, 1.26.0-alpha.2]
  pullRequests: [14370]
documentation: Keysets of old clusters can hold keys with no certificate, which the listing did not expect.
solutions:
  - text: Use a kOps with the fix. The keyset needs no change.
    lacksFix: true
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
