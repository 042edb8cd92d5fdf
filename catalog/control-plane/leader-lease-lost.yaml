slug: leader-lease-lost
title: A controller lost its leader lease and restarted
errorMessage: leaderelection lost
otherMessages:
  - leader election lost
  - 'failed to renew lease %s: '
area: control-plane
role: symptom
symptomOf:
  [
    etcd-slow,
    etcd-disk-slow,
    etcd-unreachable,
    etcd-no-quorum,
    api-connection-refused,
    api-unreachable,
    kernel-out-of-memory,
  ]
transient: true
recoveredBy:
  - successfully acquired lease
documentation: >-
  A controller exits when it cannot renew its lease for some seconds. That is expected when the API server restarts.
solutions:
  - >-
    If it repeats, read the logs of the API server and etcd for the same minute, and check the machine's memory and
    disk.
examples:
  match:
    - 'E0301 10:00:00.000000 1 controllermanager.go:340] "leaderelection lost"'
  noMatch:
    - 'I0301 10:00:00.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler'
