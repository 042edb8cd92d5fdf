slug: gossip-join-failed
title: A gossip member cannot reach its peers
errorMessage: 'memberlist: Failed to join %s:4000'
otherMessages:
  - 'Failed to join %s:4000: dial tcp'
  - 'Failed to join %s:3993: dial tcp'
area: dns
role: symptom
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  In a gossip cluster, protokube and dns-controller spread the control plane's addresses among themselves. A few
  failures are normal while machines are replaced.
commonSituations:
  - Old and new control-plane machines have different gossip settings in the middle of an upgrade.
  - protokube is not running on the peer, or a firewall blocks the port.
solutions:
  - where: issue
    text: >-
      On the peer, run `sudo journalctl -u protokube -n 50`, and check with `sudo ss -ltnp` that something listens on
      the port.
  - where: ci
    text: Read the control-plane machines' `protokube.log` in the artifacts of `kops toolbox dump`.
  - >-
    Keep `spec.gossipConfig` and `spec.dnsControllerGossipConfig` unchanged until every control-plane machine has
    been replaced.
needs: [manifest]
links:
  - title: Gossip DNS
    url: https://kops.sigs.k8s.io/gossip/
examples:
  match:
    - '[DEBUG] memberlist: Failed to join 127.0.0.1: dial tcp 127.0.0.1:4000: connect: connection refused'
    - '* Failed to join 172.20.1.10:4000: dial tcp 172.20.1.10:4000: connect: connection refused'
  noMatch:
    - 'memberlist: Failed to join 10.0.0.5:7946: i/o timeout'
