slug: autoscaler-volume-attachments-forbidden
title: Cluster Autoscaler is not allowed to list VolumeAttachments
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "volumeattachments"'
area: addons
products: [kops]
bug:
  fixedIn: [1.33.2, 1.34.1, 1.35.0-alpha.1]
  pullRequests: [17725]
documentation: Newer versions of Cluster Autoscaler watch them, and the role that kOps shipped did not allow it.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'volumeattachments is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "volumeattachments" in API group "storage.k8s.io" at the cluster scope'
  noMatch:
    - 'volumeattachments is forbidden: User "system:serviceaccount:shop:web" cannot list resource "volumeattachments" in API group "storage.k8s.io" at the cluster scope'
