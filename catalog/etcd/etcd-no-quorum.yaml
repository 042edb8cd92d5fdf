slug: etcd-no-quorum
title: Too few etcd members are up to form a quorum
errorMessage: Insufficient peers to form a quorum
otherMessages:
  - insufficient peers in our gossip group to build a cluster
  - insufficient peers to lift quarantine
  - can't expand cluster - don't have quorum
  - 'etcdserver: no leader'
  - etcd has unhealthy members, but
area: etcd
role: symptom
symptomOf: [etcd-peer-unreachable]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
documentation: >-
  etcd serves requests only while more than half of its members can reach each other: two of three, or three of five.
commonSituations:
  - Other control-plane machines did not launch, or have not finished booting.
  - The members cannot reach each other through the firewall.
solutions:
  - where: issue
    text: >-
      Check that every control-plane machine is running, and read etcd's log on the missing ones (`/var/log/etcd.log`
      with kOps). Do not replace a healthy member until they are back.
  - where: ci
    text: >-
      Compare `etcd.log` across the control-plane machines in the artifacts. One that has none did not finish booting.
needs: [manifest]
links:
  - title: Troubleshooting etcd
    url: https://kops.sigs.k8s.io/operations/troubleshoot/#etcd
examples:
  match:
    - "I0301 10:00:00.000000 3100 newcluster.go:48] Insufficient peers to form a quorum 2, won't proceed"
    - 'rpc error: code = Unavailable desc = etcdserver: no leader'
