slug: oidc-keys-panic
title: kOps crashes while publishing the service account keys
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
deterministic: true
products: [kops]
versions: <1.25.0
when:
  shows:
    - (*OIDCKeys).Open
bug:
  fixedIn: [1.24.2, 1.25.0-beta.1]
  pullRequests: [14175]
documentation: >-
  The `service-account` keyset of an old cluster can hold keys with no certificate, which kOps did not expect when it
  wrote the OIDC key file.
solutions:
  - text: Use a kOps with the fix, which skips those keys. The keyset needs no change.
    lacksFix: true
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
