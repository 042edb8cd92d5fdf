slug: gce-concurrent-map-panic
title: kOps crashes when it sets up two GCE clients at once
errorMessage: 'fatal error: concurrent map writes'
area: panic
products: [kops]
clouds: [gce]
versions: <1.29.0
when:
  shows:
    - gce.NewGCECloud
bug:
  fixedIn: [1.29.0-alpha.2]
  pullRequests: [16081]
documentation: The cache of GCE clients had no lock, so the crash comes only on some runs.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or run the command again.
examples:
  match:
    - 'fatal error: concurrent map writes'
  noMatch:
    - 'fatal error: stack overflow'
