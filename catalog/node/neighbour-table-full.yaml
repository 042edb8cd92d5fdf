slug: neighbour-table-full
title: The kernel's table of neighbours is full
errorMessage: neighbor table overflow!
area: node
documentation: >-
  The machine talks to more addresses on its own network than the ARP or NDP cache holds, so some become unreachable.
solutions:
  - products: [kops]
    text: >-
      In `spec.sysctlParameters`, raise `net.ipv4.neigh.default.gc_thresh2` and `gc_thresh3`, or their `ipv6` twins.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Raise the sysctls `net.ipv4.neigh.default.gc_thresh2` and `gc_thresh3`.
examples:
  match:
    - 'kernel: neighbour: arp_cache: neighbor table overflow!'
  noMatch:
    - 'net.ipv4.neigh.default.gc_thresh3 = 1024'
