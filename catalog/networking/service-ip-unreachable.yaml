slug: service-ip-unreachable
title: A pod cannot reach the API server through the kubernetes Service
errorMessage: 'dial tcp 100.64.0.1:443: i/o timeout'
otherMessages:
  - 'dial tcp 10.96.0.1:443: i/o timeout'
  - 'dial tcp 10.100.0.1:443: i/o timeout'
  - 'dial tcp 172.20.0.1:443: i/o timeout'
  - 'dial tcp 100.64.0.1:443: connect: no route to host'
  - 'dial tcp 10.96.0.1:443: connect: no route to host'
  - 'dial tcp 100.64.0.1:443: connect: connection refused'
  - 'dial tcp 10.96.0.1:443: connect: connection refused'
  - 'dial tcp 100.64.0.1:443: getsockopt:'
area: networking
transient: true
documentation: >-
  This is the virtual address by which pods call the API server. If `kubectl` works from outside, the fault lies between
  pod and control plane: in kube-proxy, the pod network or a firewall.
commonSituations:
  - products: [kops]
    versions: <1.29
    when:
      manifestSets:
        - spec.networking.amazonvpc
      states:
        - ubuntu-jammy-22.04
    text: Your manifest runs the Amazon VPC CNI on Ubuntu 22.04, which kOps supports only from 1.29.
    alsoExplains:
      - vpc-cni-ipamd-not-running
  - kube-proxy or the network plugin is not running on the pod's node.
  - products: [kops]
    clouds: [aws]
    versions: <1.29
    text: The Amazon VPC CNI runs on Ubuntu 22.04, which kOps supports only from 1.29.
  - The Service still lists control-plane machines that are gone, as after an etcd restore.
  - A firewall or security group blocks the nodes or pods from the control plane.
solutions:
  - where: issue
    text: Run `kubectl -n default get endpoints kubernetes`. It must list the live API servers and nothing else.
  - where: issue
    text: >-
      Run `kubectl -n kube-system get pods -o wide --field-selector spec.nodeName=<node>`, and read the logs of
      kube-proxy and the network plugin.
  - products: [kops]
    clouds: [aws]
    versions: <1.29
    text: With `amazonvpc` networking on Ubuntu 22.04, move to kOps 1.29 or later, or use an Ubuntu 20.04 image.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump`, read the node's `kube-proxy.log`, and look for the address in its
      `iptables-nat.log`.
needs: [manifest]
links:
  - title: Stale API endpoints
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#api-server-hangs-after-etcd-restore
examples:
  match:
    - 'error getting Node i-0a1b2c3d4e5f60718: Get "https://100.64.0.1:443/api/v1/nodes/i-0a1b2c3d4e5f60718": dial tcp 100.64.0.1:443: i/o timeout'
    - 'Failed to create SubnetManager: error retrieving pod spec: dial tcp 10.96.0.1:443: connect: connection refused'
  noMatch:
    - 'dial tcp 198.51.100.7:443: i/o timeout'
