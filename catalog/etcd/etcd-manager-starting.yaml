slug: etcd-manager-starting
title: etcd-manager has not found itself among its peers yet
errorMessage: 'cannot find self %q in list of peers'
area: etcd
role: symptom
symptomOf: [etcd-volume-not-attached, etcd-volume-mount-failed, etcd-certificate-expired, etcd-peer-unreachable]
transient: true
recoveredBy:
  - I am leader with token
  - we are not leader
documentation: >-
  etcd-manager finds its peers, itself included, through the volumes' tags. This is normal for the first moments after
  it starts.
solutions:
  - >-
    If it lasts, check that the member's volume is attached to this machine, and that the control-plane machines can
    reach each other on ports 3996 and 3997.
examples:
  match:
    - 'W0301 10:00:00.000000 5100 controller.go:161] unexpected error running etcd cluster reconciliation loop: cannot find self "etcd-a" in list of peers []'
  noMatch:
    - 'I0301 10:00:00.000000 5100 controller.go:276] I am leader with token "0abc"'
