slug: snapshot-webhook-forbidden
title: The snapshot validation webhook runs without its service account
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:default" cannot list resource "volumesnapshotclasses"'
area: addons
products: [kops]
versions: <1.28.0
bug:
  fixedIn: [1.27.0-alpha.2]
  pullRequests: [15400]
  otherCause: >-
    If you installed it yourself, its role comes from your own chart or manifests, which no kOps release changes.
documentation: >-
  Its Deployment named no service account, so it ran as `default`, which may not list VolumeSnapshotClasses.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'volumesnapshotclasses is forbidden: User "system:serviceaccount:kube-system:default" cannot list resource "volumesnapshotclasses" in API group "snapshot.storage.k8s.io" at the cluster scope'
  noMatch:
    - 'volumesnapshotclasses is forbidden: User "system:serviceaccount:shop:web" cannot list resource "volumesnapshotclasses" in API group "snapshot.storage.k8s.io" at the cluster scope'
