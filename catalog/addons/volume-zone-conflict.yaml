slug: volume-zone-conflict
title: No available node is in the zone of the pod's volume
errorMessage: had volume node affinity conflict
otherMessages:
  - didn't match PersistentVolume's node affinity
  - NoVolumeZoneConflict
area: addons
transient: true
documentation: A cloud disk can be attached only in its own zone, and no node there can take the pod.
commonSituations:
  - An instance group spans several zones, and its replacement machine came up in another one.
  - The nodes in that zone are full, cordoned or scaled to zero.
solutions:
  - where: issue
    text: >-
      Compare `Node Affinity` in `kubectl describe pv <volume>` with `kubectl get nodes -L topology.kubernetes.io/zone`.
  - >-
    Keep one group of nodes per zone, and set `volumeBindingMode: WaitForFirstConsumer` on the StorageClass for new
    volumes.
examples:
  match:
    - 'Warning FailedScheduling 0/4 nodes are available: 3 node(s) had volume node affinity conflict.'
