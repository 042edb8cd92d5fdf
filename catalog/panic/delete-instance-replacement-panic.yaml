slug: delete-instance-replacement-panic
title: '`kops delete instance` crashes before it replaces the machine'
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
deterministic: true
products: [kops]
clouds: [hetzner, openstack, digitalocean]
versions: <1.25.0
when:
  shows:
    - (*RollingUpdateCluster).UpdateSingleInstance
bug:
  fixedIn: [1.23.3, 1.24.1, 1.25.0-alpha.2]
  pullRequests: [14046]
documentation: >-
  On this cloud kOps creates the replacement itself, and the command had no client for the state store to do so. The
  old machine is already gone.
solutions:
  - text: Update the cluster to create the missing machine.
    applies: update
  - text: Use a kOps with the fix next time.
    lacksFix: true
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
