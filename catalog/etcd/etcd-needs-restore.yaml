slug: etcd-needs-restore
title: etcd has no data and is waiting for a backup to be restored
errorMessage: must issue restore-backup command to proceed
area: etcd
products: [kops]
documentation: >-
  The backup store says that this etcd cluster already exists, but no member has its data. etcd-manager will not start
  an empty one over it.
commonSituations:
  - The etcd volumes were deleted or replaced.
  - >-
    A new cluster reuses the name and state store of an old one, whose `backups/etcd` folder was left behind.
solutions:
  - where: issue
    text: >-
      Run `etcd-manager-ctl --backup-store=STATE_STORE/{cluster}/backups/etcd/main list-backups`, and the same for
      `events`.
  - where: issue
    text: >-
      Run it again with `restore-backup NAME` for both, then restart the etcd-manager containers on every control-plane
      machine.
    warning: A restore cannot be undone, and whatever changed after the backup is lost.
  - where: ci
    text: >-
      Give each run its own cluster name, or let the deletion of the last run's cluster finish before the next starts.
links:
  - title: Restoring backups
    url: https://kops.sigs.k8s.io/operations/etcd_backup_restore_encryption/#restore-backups
examples:
  match:
    - 'I0301 10:00:00.000000 3100 controller.go:380] etcd has 0 members registered; must issue restore-backup command to proceed'
