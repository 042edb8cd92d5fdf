slug: etcd-slow
title: etcd did not answer a request in time
errorMessage: 'etcdserver: request timed out'
otherMessages:
  - 'etcdserver: leader changed'
area: etcd
role: symptom
symptomOf: [etcd-no-quorum, etcd-disk-slow]
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
generic: true
documentation: >-
  etcd was electing a leader or was too slow to commit. An occasional one is normal while a control-plane machine is
  replaced, and the request can be repeated.
commonSituations:
  - The etcd volume has too few IOPS, or has used up its burst credit.
  - The control-plane machines are short of CPU or memory.
solutions:
  - >-
    Search etcd's log for `slow fdatasync` and `took too long`. Many of them mean that it needs a faster volume or a
    larger machine.
  - where: ci
    text: Make the step retry the request.
examples:
  match:
    - 'Error from server: etcdserver: request timed out'
