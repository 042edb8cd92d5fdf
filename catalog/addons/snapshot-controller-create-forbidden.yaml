slug: snapshot-controller-create-forbidden
title: The snapshot controller is not allowed to create snapshots
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:snapshot-controller" cannot create resource "volumesnapshotcontents"'
area: addons
products: [kops]
bug:
  fixedIn: [1.25.2, 1.26.0-alpha.2]
  pullRequests: [14413]
documentation: Its role lacked `create` on VolumeSnapshotContents, so no VolumeSnapshot became ready.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'volumesnapshotcontents is forbidden: User "system:serviceaccount:kube-system:snapshot-controller" cannot create resource "volumesnapshotcontents" in API group "snapshot.storage.k8s.io" at the cluster scope'
  noMatch:
    - 'volumesnapshotcontents is forbidden: User "system:serviceaccount:shop:web" cannot create resource "volumesnapshotcontents" in API group "snapshot.storage.k8s.io" at the cluster scope'
