slug: etcd-backup-failed
title: etcd-manager cannot write its backups
errorMessage: 'error during backup: '
otherMessages:
  - error doing backup before upgrade/downgrade
  - error initializing backup store
area: etcd
symptomOf: [s3-access-denied, s3-bucket-not-found, s3-kms-key-denied, gcs-access-denied, azure-storage-token-expired]
documentation: >-
  etcd can keep running, but has no fresh backup, and etcd-manager will not change its version without one.
solutions:
  - >-
    Check that the control plane may write to `backups.backupStore` of `spec.etcdClusters`, which by default is in the
    state store.
examples:
  match:
    - 'W0301 10:00:00.000000 5100 controller.go:560] error during backup: error copying backup to storage: context deadline exceeded'
  noMatch:
    - 'I0301 10:00:00.000000 5100 backup.go:128] performing snapshot save'
