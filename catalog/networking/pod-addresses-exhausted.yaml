slug: pod-addresses-exhausted
title: The pod address range has no free address left
errorMessage: no IP addresses available in range set
otherMessages:
  - no IP addresses available in network
  - No IPs available in pools
area: networking
documentation: The network plugin found every address in its range reserved, so new pods stay in `ContainerCreating`.
commonSituations:
  - Addresses of pods that no longer exist were never released, typically after a crash of the runtime.
  - The range is smaller than the number of pods that the kubelet admits.
solutions:
  - where: issue
    text: >-
      Compare the node's reservations in `sudo ls -R /var/lib/cni/networks` with `kubectl get pods -A -o wide
      --field-selector spec.nodeName=<node>`. With Calico, run `calicoctl ipam check` instead.
  - where: issue
    products: [kops]
    versions: '>=1.19'
    text: 'If they have leaked on one node, replace it: `kops delete instance <node> --name {cluster} --yes`.'
    warning: This drains and terminates the node.
  - Keep the kubelet's `maxPods` below the number of addresses in a node's range.
needs: [manifest]
examples:
  match:
    - 'plugin type="bridge" failed (add): failed to allocate for range 0: no IP addresses available in range set: 100.96.3.1-100.96.3.254'
