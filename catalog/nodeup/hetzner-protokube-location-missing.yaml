slug: hetzner-protokube-location-missing
title: protokube cannot start since Hetzner removed a field from its API
errorMessage: 'Error initializing cloud "hetzner": failed to find location of the running server'
otherMessages:
  - 'error initializing Hetzner Cloud: "failed to find location of the running server'
area: nodeup
products: [kops]
clouds: [hetzner]
versions: <1.37
bug:
  fixedIn: [1.36.2]
  pullRequests: [18638]
  otherCause: The machine runs an older protokube if it was launched before the cluster was updated.
documentation: >-
  protokube read the server's `datacenter`, which Hetzner stopped returning in July 2026. It exits, so gossip stops on
  this machine and, before kOps 1.36, it applies no addons.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
examples:
  match:
    - 'E0801 10:00:00.000000 2100 main.go:110] Error initializing cloud "hetzner": failed to find location of the running server'
    - 'error initializing Hetzner Cloud: "failed to find location of the running server"'
  noMatch:
    - 'Error initializing cloud "hetzner": failed to find private net of the running server'
