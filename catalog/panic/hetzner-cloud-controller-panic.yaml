slug: hetzner-cloud-controller-panic
title: Hetzner's cloud controller crashes since Hetzner removed a field from its API
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
products: [kops]
clouds: [hetzner]
when:
  shows:
    - hcloud.hcloudServer.Metadata
    - hcloud.zoneFromServer
bug:
  fixedIn: [1.34.3, 1.35.1, 1.36.0-alpha.1]
  pullRequests: [18281]
  otherCause: An older controller still runs if `spec.cloudControllerManager.image` pins one.
documentation: >-
  Before version 1.30.1, the controller read a server's `datacenter`, which Hetzner stopped returning in July 2026. New
  nodes keep their `uninitialized` taint.
solutions:
  - text: >-
      Use kOps 1.36.2 or later. Earlier releases with this fix still read the same field elsewhere, and mark every
      server as needing an update.
    lacksFix: true
    applies: update
  - text: Or set `spec.cloudControllerManager.image` to `hetznercloud/hcloud-cloud-controller-manager:v1.30.1`.
    applies: update
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference [recovered]'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
