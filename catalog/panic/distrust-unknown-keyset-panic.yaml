slug: distrust-unknown-keyset-panic
title: '`kops distrust keypair` crashes on a keyset that does not exist'
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
deterministic: true
products: [kops]
versions: <1.25.0
when:
  shows:
    - main.distrustKeypair
bug:
  fixedIn: [1.22.6, 1.23.3, 1.24.1, 1.25.0-alpha.2]
  pullRequests: [14041]
documentation: kOps did not check that the named keyset exists. Nothing was changed.
solutions:
  - Check the keyset's name with `kops get keypairs --name {cluster}`.
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
