slug: hetzner-node-port-rules-duplicated
title: Hetzner rejects the firewall that kOps makes for `nodePortAccess`
errorMessage: 'error running task "Firewall/%srules contain duplicates'
area: cloud
deterministic: true
products: [kops]
clouds: [hetzner]
bug:
  fixedIn: [1.26.6, 1.27.1, 1.28.0-beta.1]
  pullRequests: [15762]
documentation: kOps wrote the TCP rule for node ports twice, where the second should have been for UDP.
solutions:
  - warning: The fix also opens the node ports for UDP to the ranges in `spec.nodePortAccess`.
    text: Use a kOps with the fix.
    lacksFix: true
    applies: update
  - text: Or remove `spec.nodePortAccess`.
    applies: update
examples:
  match:
    - 'error running task "Firewall/nodes.example.k8s.local" (56s remaining to succeed): rules contain duplicates (invalid_input)'
  noMatch:
    - 'error running task "Firewall/nodes.example.k8s.local" (56s remaining to succeed): name is already used (uniqueness_error)'
