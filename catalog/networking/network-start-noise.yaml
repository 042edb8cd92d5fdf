slug: network-start-noise
title: A network component logged a routine complaint
errorMessage: Failed to auto-detect host MTU - no interfaces matched
otherMessages:
  - 'HINFO: read udp %s: i/o timeout'
  - 'Unable to get node resource%snot found'
  - '[WARNING] No files matching import glob pattern'
area: networking
role: harmless
documentation: Calico, Cilium and CoreDNS print these while a healthy node's network comes up.
examples:
  match:
    - '[ERROR] plugin/errors: 2 4120.7730. HINFO: read udp 100.96.0.5:41200->10.0.0.2:53: i/o timeout'
  noMatch:
    - '[ERROR] plugin/errors: 2 example.com. A: read udp 100.96.0.5:41200->10.0.0.2:53: i/o timeout'
