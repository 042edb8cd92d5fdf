slug: enroll-ipv6-address
title: '`kops toolbox enroll` cannot reach a host by its IPv6 address'
errorMessage: 'failed to SSH to %q (with user %q): %stoo many colons in address'
area: cli
deterministic: true
products: [kops]
bug:
  introducedIn: '1.29'
  fixedIn: [1.37.0-alpha.1]
  pullRequests: [18526]
documentation: kOps added the port to the address without putting brackets around it.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or give `--host` a name that resolves to that address.
examples:
  match:
    - 'Error: failed to SSH to "2001:db8::10" (with user "root"): dial tcp: address 2001:db8::10:22: too many colons in address'
  noMatch:
    - 'Error: failed to SSH to "10.0.0.9" (with user "root"): dial tcp 10.0.0.9:22: connect: connection refused'
