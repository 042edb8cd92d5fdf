slug: coredns-upstream-unreachable
title: CoreDNS gets no answer from its upstream resolver
errorMessage: '[ERROR] plugin/errors: 2 %s A: read udp %s: i/o timeout'
otherMessages:
  - '[ERROR] plugin/errors: 2 %s AAAA: read udp %s: i/o timeout'
area: networking
role: symptom
symptomOf: [conntrack-table-full, kube-proxy-rules-failed, iptables-unusable]
transient: true
documentation: Names outside the cluster do not resolve. A few of these are normal while a node's network starts.
solutions:
  - >-
    If it lasts, check that pods on that node can reach the resolver in the line: the CNI's masquerading, and firewall
    rules for UDP port 53.
examples:
  match:
    - '[ERROR] plugin/errors: 2 example.com. A: read udp 100.96.0.5:41200->10.0.0.2:53: i/o timeout'
  noMatch:
    - '[ERROR] plugin/errors: 2 4120.7730. HINFO: read udp 100.96.0.5:41200->10.0.0.2:53: i/o timeout'
