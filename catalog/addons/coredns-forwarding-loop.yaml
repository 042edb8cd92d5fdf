slug: coredns-forwarding-loop
title: CoreDNS forwards its queries to itself
errorMessage: 'plugin/loop: Loop ('
otherMessages:
  - 'plugin/loop: Seen'
area: addons
documentation: >-
  CoreDNS takes its upstream servers from the node's resolver file. That file names a local address, so queries come
  straight back and CoreDNS exits.
commonSituations:
  - versions: <1.26.4
    when:
      states: [debian-12, debian 12, bookworm]
    text: Debian 12 uses systemd-resolved, which kOps allows for only from 1.26.4 on.
  - The node uses systemd-resolved, whose `/etc/resolv.conf` lists `127.0.0.53`.
solutions:
  - products: [kops]
    text: 'Set `spec.kubelet.resolvConf: /run/systemd/resolve/resolv.conf`.'
    applies: rolling-update
  - products: [eks, kubeadm]
    text: >-
      Set `resolvConf: /run/systemd/resolve/resolv.conf` in the kubelet's configuration, restart the kubelet, and delete
      the CoreDNS pods.
links:
  - title: The loop plugin
    url: https://coredns.io/plugins/loop/#troubleshooting
examples:
  match:
    - '[FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone "."'
