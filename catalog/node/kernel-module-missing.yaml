slug: kernel-module-missing
title: The machine's kernel lacks a module that Kubernetes networking needs
errorMessage: Module br_netfilter not found
otherMessages:
  - Module nf_conntrack not found
  - Module overlay not found
  - Failed to check br_netfilter
  - '/proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
  - can't use the IPVS proxier
area: node
documentation: >-
  The module is not loaded, or the image does not ship it for the running kernel. Minimal images leave some modules out.
solutions:
  - >-
    Use an image that has the module, or install the distribution's extra modules for the running kernel, such as
    `kernel-modules-extra` or `linux-modules-extra`.
  - If the module is there, load it at boot with a file in `/etc/modules-load.d/`.
examples:
  match:
    - 'E0301 10:00:00.000000 1 main.go:268] Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
  noMatch:
    - 'kernel: bridge: filtering via arp/ip/ip6tables is no longer available by default. Update your scripts to load br_netfilter if you need this.'
