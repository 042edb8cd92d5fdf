slug: autoscaler-resource-claims-forbidden
title: Cluster Autoscaler is not allowed to list dynamic resources
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "resourceslices"'
otherMessages:
  - 'is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "resourceclaims"'
  - 'is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "deviceclasses"'
area: addons
products: [kops]
bug:
  fixedIn: [1.35.2, 1.36.0-alpha.1]
  pullRequests: [18112, 18445]
  otherCause: >-
    If you installed it yourself, its role comes from your own chart or manifests, which no kOps release changes.
documentation: >-
  Newer versions of Cluster Autoscaler watch the objects of dynamic resource allocation, and the role that kOps shipped
  did not allow it.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'resourceslices is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "resourceslices" in API group "resource.k8s.io" at the cluster scope'
  noMatch:
    - 'resourceslices is forbidden: User "system:serviceaccount:shop:web" cannot list resource "resourceslices" in API group "resource.k8s.io" at the cluster scope'
