slug: protokube-no-private-address
title: protokube's gossip finds no private address on the machine
errorMessage: 'Error initializing secondary gossip: %sNo private IP address found'
otherMessages:
  - couldn't deduce an advertise address
area: nodeup
products: [kops]
documentation: >-
  The secondary gossip protocol, memberlist, advertises only an address from a private range. The machine has none, so
  protokube exits and `.k8s.local` names do not resolve on it.
commonSituations:
  - The cluster's network uses a CIDR outside the private ranges.
solutions:
  - text: >-
      Turn the secondary protocol off by setting `protocol: ""` under both `spec.gossipConfig.secondary` and
      `spec.dnsControllerGossipConfig.secondary`.
    applies: update
  - warning: That migration replaces every machine.
    text: 'On a current kOps, move from gossip to `spec.topology.dns.type: None`.'
needs: [manifest]
links:
  - title: Gossip DNS
    url: https://kops.sigs.k8s.io/gossip/
examples:
  match:
    - 'Error initializing secondary gossip: create memberlist: Failed to get final advertise address: No private IP address found, and explicit IP not provided'
