slug: etcd-data-damaged
title: An etcd member's data is damaged or belongs to another cluster
errorMessage: request cluster ID mismatch
otherMessages:
  - failed to find database snapshot file
  - recovering backend from snapshot error
  - 'walpb: crc mismatch'
  - Was the raft log corrupted, truncated, or lost
  - the member has been permanently removed from the cluster
area: etcd
documentation: >-
  The member cannot rejoin with the data on its volume. The cluster keeps working as long as most of the other members
  are healthy.
commonSituations:
  - The volume was replaced, or restored from a snapshot on its own.
  - The machine lost power or ran out of disk in the middle of a write.
solutions:
  - where: issue
    text: Take a snapshot of every etcd volume, and run `etcdctl endpoint health --cluster` on a working member.
  - where: issue
    text: >-
      If most members are healthy, remove this one and let it join again with an empty data directory. Otherwise restore
      a backup.
    warning: >-
      Emptying the wrong member can cost the quorum, and a restore loses whatever changed after the backup.
  - where: ci
    text: Make sure that the job does not reuse etcd volumes from an earlier cluster of the same name.
links:
  - title: Restoring backups on a kOps cluster
    url: https://kops.sigs.k8s.io/operations/etcd_backup_restore_encryption/#restore-backups
examples:
  match:
    - 'rafthttp: request cluster ID mismatch (got 1a2b3c4d5e6f7081 want 8f7e6d5c4b3a2910)'
