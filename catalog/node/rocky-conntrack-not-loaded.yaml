slug: rocky-conntrack-not-loaded
title: kube-proxy cannot start on Rocky Linux 9, which does not load nf_conntrack
errorMessage: 'open /proc/sys/net/netfilter/nf_conntrack_max: no such file or directory'
area: node
deterministic: true
products: [kops]
when:
  shows:
    - rocky
bug:
  fixedIn: [1.35.2, 1.36.0-alpha.1]
  pullRequests: [17968]
documentation: kube-proxy sets a limit of that kernel module, and nodeup did not load it.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - text: Or load `nf_conntrack` at boot with a file in `/etc/modules-load.d/`.
    applies: rolling-update
examples:
  match:
    - '"Error running ProxyServer" err="open /proc/sys/net/netfilter/nf_conntrack_max: no such file or directory"'
  noMatch:
    - 'open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
