slug: gce-cloud-controller-patch-forbidden
title: The GCE cloud controller is not allowed to give nodes their pod range
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:cloud-controller-manager" cannot patch resource "nodes"'
area: addons
products: [kops]
clouds: [gce]
versions: <1.27.0
bug:
  fixedIn: [1.26.2, 1.27.0-alpha.2]
  pullRequests: [15031]
documentation: Its role lacked `patch` on nodes, which it needs to set `podCIDR`.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'nodes is forbidden: User "system:serviceaccount:kube-system:cloud-controller-manager" cannot patch resource "nodes" in API group "" at the cluster scope'
  noMatch:
    - 'nodes is forbidden: User "system:serviceaccount:shop:web" cannot patch resource "nodes" in API group "" at the cluster scope'
