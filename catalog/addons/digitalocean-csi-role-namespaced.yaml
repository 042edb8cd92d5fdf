slug: digitalocean-csi-role-namespaced
title: The DigitalOcean CSI addon cannot be applied in full
errorMessage: 'csi-do-node-driver-registrar-role: namespace "kube-system" was provided for cluster-scoped object'
area: addons
deterministic: true
products: [kops]
clouds: [digitalocean]
bug:
  introducedIn: '1.25'
  fixedIn: [1.35.2, 1.36.0]
  pullRequests: [18498]
documentation: >-
  Its manifest gave a ClusterRole a namespace. The addon manager refuses that object, and tries the addon again without
  end.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'error from apply on rbac.authorization.k8s.io/v1, Kind=ClusterRole kube-system/csi-do-node-driver-registrar-role: namespace "kube-system" was provided for cluster-scoped object rbac.authorization.k8s.io/v1, Kind=ClusterRole'
  noMatch:
    - 'error from apply on rbac.authorization.k8s.io/v1, Kind=ClusterRole kube-system/web: namespace "kube-system" was provided for cluster-scoped object rbac.authorization.k8s.io/v1, Kind=ClusterRole'
