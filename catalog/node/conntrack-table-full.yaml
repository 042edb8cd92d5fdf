slug: conntrack-table-full
title: The kernel's connection table is full, so it drops packets
errorMessage: 'nf_conntrack: table full, dropping packet'
area: node
documentation: >-
  The machine tracks more connections than `nf_conntrack_max` allows. New ones, DNS look-ups among them, time out.
solutions:
  - products: [kops]
    text: >-
      Raise `spec.kubeProxy.conntrackMaxPerCore` or `conntrackMin`. kube-proxy sets the limit from these, overriding the
      sysctl.
    applies: rolling-update
  - Look for a workload that opens many short connections, and spread it over more nodes.
examples:
  match:
    - 'kernel: nf_conntrack: nf_conntrack: table full, dropping packet'
  noMatch:
    - '"Setting nf_conntrack_max" nfConntrackMax=131072'
