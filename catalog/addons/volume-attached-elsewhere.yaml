slug: volume-attached-elsewhere
title: The pod's volume is still attached to another node
errorMessage: Multi-Attach error for volume %q
captures: [volume]
area: addons
transient: true
documentation: >-
  A `ReadWriteOnce` disk is attached to one machine at a time. Kubernetes moves it once the old pod is gone, and waits
  six minutes if the old node has stopped answering.
commonSituations:
  - The old node was terminated without being drained.
  - A Deployment starts its new pod before it stops the old one.
solutions:
  - where: issue
    text: 'See which node holds it: `kubectl get volumeattachments | grep {volume}`.'
  - where: issue
    text: If that machine is gone, run `kubectl delete node <node>`.
    warning: Do this only for a machine that no longer runs, or two may write to the disk.
  - 'Give a Deployment with such a volume `strategy.type: Recreate`, or make it a StatefulSet.'
examples:
  match:
    - 'Warning FailedAttachVolume attachdetach-controller Multi-Attach error for volume "pvc-1a2b" Volume is already exclusively attached to one node and can''t be attached to another'
