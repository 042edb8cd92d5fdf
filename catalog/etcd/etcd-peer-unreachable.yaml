slug: etcd-peer-unreachable
title: etcd-manager cannot reach another member
errorMessage: unable to grpc-ping discovered peer
otherMessages:
  - 'was not able to connect to peer %s: map['
  - unable to connect to discovered peer
  - unable to reach member
area: etcd
role: symptom
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
products: [kops]
documentation: >-
  etcd-manager finds its peers through their volumes and connects to each one. This is normal while a control-plane
  machine boots or is being replaced.
commonSituations:
  - The other machine is down, or etcd-manager is not running on it.
  - A firewall blocks ports 2380, 2381 or 3994 to 3997 between the control-plane machines.
  - A certificate has expired, or a leftover volume with the cluster's tags looks like another member.
solutions:
  - where: issue
    text: Run `sudo tail -n 100 /var/log/etcd.log` on the machine that cannot be reached.
  - where: issue
    text: From this machine, run `nc -vz ADDRESS 3996`. A timeout points at a firewall, a refusal at etcd-manager.
  - where: ci
    text: Compare `etcd.log` across the control-plane machines in the artifacts of `kops toolbox dump`.
needs: [manifest]
links:
  - title: Troubleshooting etcd
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#etcd
examples:
  match:
    - 'W0301 10:00:00.000000 3100 peers.go:325] unable to grpc-ping discovered peer 172.20.2.10:3996: rpc error: code = Unavailable'
