slug: iptables-unusable
title: iptables does not work on this machine's kernel
errorMessage: "can't initialize iptables table `%s': Table does not exist"
otherMessages:
  - iptables is not available on this host
  - 'Extension %s revision 0 not supported, missing kernel module?'
  - RULE_APPEND failed (No such file or directory)
  - 'Failed to initialize nft: Protocol not supported'
unless:
  - ip6tables
area: node
documentation: >-
  The kernel lacks the netfilter modules that this program's iptables needs. Newer distributions, such as RHEL 10, no
  longer install them.
solutions:
  - products: [kops]
    text: >-
      Set `spec.kubeProxy.proxyMode: nftables` and use a CNI that supports nftables, or choose an image that still has
      the iptables modules.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Install the distribution's extra kernel modules, or run kube-proxy and the CNI in their nftables modes.
examples:
  match:
    - "iptables v1.8.9 (legacy): can't initialize iptables table `nat': Table does not exist (do you need to insmod?)"
  noMatch:
    - "ip6tables v1.8.9 (legacy): can't initialize ip6tables table `nat': Table does not exist (do you need to insmod?)"
