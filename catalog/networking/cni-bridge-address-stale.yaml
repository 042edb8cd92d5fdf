slug: cni-bridge-address-stale
title: The node's bridge still has the address of an earlier pod range
errorMessage: already has an IP address different from
area: networking
documentation: >-
  The node was given a new pod range, but its bridge (`cni0` or `cbr0`) keeps the old one, and the plugin refuses to
  change it.
commonSituations:
  - The Node object was deleted, or the machine rejoined a cluster, without a reboot.
  - Another file in `/etc/cni/net.d` uses the same bridge with a different subnet.
solutions:
  - where: issue
    text: Remove any file in `/etc/cni/net.d` that does not belong to your network plugin.
    warning: 'Keep a copy: without the right file, no pod on the node gets a network.'
  - where: issue
    text: Reboot the node, or run `sudo ip link delete cni0` on it.
    warning: Its pods lose their network until they are recreated, so drain it first.
  - where: ci
    text: >-
      Give the job fresh machines, or delete `cni0` and the files in `/etc/cni/net.d` between the clusters that reuse
      one.
examples:
  match:
    - 'failed to delegate add: failed to set bridge addr: "cni0" already has an IP address different from 10.244.2.1/24'
