slug: node-token-clock-skew
title: kops-controller refuses a machine because their clocks differ
errorMessage: 'verify err: %sincorrect Timestamp'
area: kops-controller
products: [kops]
documentation: >-
  A joining machine signs the time into its request, and kops-controller accepts only a few minutes of difference.
solutions:
  - Check `timedatectl` on that machine and on the control plane, and that both can reach their time servers.
examples:
  match:
    - 'I0301 10:00:00.000000 1 server.go:168] bootstrap 10.0.0.9:41200 verify err: incorrect Timestamp 1772359200'
  noMatch:
    - 'I0301 10:00:00.000000 1 server.go:260] bootstrap 10.0.0.9:41200 worker-1 success'
