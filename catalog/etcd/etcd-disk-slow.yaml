slug: etcd-disk-slow
title: etcd's disk is too slow
errorMessage: slow fdatasync
otherMessages:
  - leader failed to send out heartbeat on time
  - 'wal: sync duration of %s, expected less than'
area: etcd
transient: true
documentation: >-
  etcd waits for its disk on every write. A few of these are normal; a steady stream leads to timeouts and leader
  changes.
solutions:
  - >-
    If it goes on, give etcd a faster volume, and check whether a burstable volume or machine has used up its credit.
  - products: [kops]
    text: >-
      On AWS, the fields are `volumeType`, `volumeIops` and `volumeThroughput` of each member in `spec.etcdClusters`.
    applies: update
examples:
  match:
    - '{"level":"warn","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"4.1s","expected-duration":"1s"}'
  noMatch:
    - '{"level":"warn","msg":"apply request took too long","took":"120ms","expected-duration":"100ms"}'
