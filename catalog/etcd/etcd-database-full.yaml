slug: etcd-database-full
title: etcd has reached its size limit and refuses writes
errorMessage: 'mvcc: database space exceeded'
otherMessages:
  - alarm:NOSPACE
area: etcd
documentation: >-
  When its database passes the quota, 2 GiB by default, etcd raises an alarm and accepts only reads and deletions until
  the alarm is cleared.
commonSituations:
  - Something creates objects or events without limit.
  - The database has never been defragmented.
solutions:
  - where: issue
    warning: Back up etcd first. Deleted objects are gone, and a member does not answer while it is being defragmented.
    text: Delete the surplus objects, run `etcdctl defrag` on each member in turn, then `etcdctl alarm disarm`.
  - products: [kops]
    text: To raise the quota, set `ETCD_QUOTA_BACKEND_BYTES` in `manager.env` under `spec.etcdClusters`.
    applies: rolling-update
links:
  - title: Running etcdctl on a kOps cluster
    url: https://kops.sigs.k8s.io/operations/etcd_administration/#direct-data-access
examples:
  match:
    - 'Error from server: etcdserver: mvcc: database space exceeded'
