slug: get-assets-zone-id-missing
title: '`kops get assets` fails when `dnsZone` is a name'
errorMessage: DNS ZoneID not set
area: cli
deterministic: true
products: [kops]
clouds: [aws]
when:
  shows:
    - get assets
bug:
  introducedIn: '1.32'
  fixedIn: [1.34.3, 1.35.1, 1.36.0-alpha.1]
  pullRequests: [18384]
documentation: >-
  `kops get assets` does not look up cloud resources, so the hosted zone's id stayed unknown when kOps built the IAM
  policies.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or put the hosted zone's id in `spec.dnsZone`.
examples:
  match:
    - 'error running task "IAMRolePolicy/masters.example.com" (9m59s remaining to succeed): error rendering PolicyDocument: error opening resource: DNS ZoneID not set'
  noMatch:
    - 'Defaulting DNS zone to: Z0123456789'
