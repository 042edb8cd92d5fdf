slug: service-range-outside-rejected
title: This kOps rejects a service range outside nonMasqueradeCIDR
errorMessage: 'Forbidden: serviceClusterIPRange %q must be a subnet of nonMasqueradeCIDR'
area: spec
deterministic: true
products: [kops]
bug:
  fixedIn: [1.28.0-alpha.2]
  pullRequests: [15623]
documentation: kOps required `nonMasqueradeCIDR` to contain the range for Services, and later dropped the check.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - text: Or, for a new cluster, choose a `serviceClusterIPRange` inside `nonMasqueradeCIDR`.
    warning: Changing either range on a running cluster breaks its networking.
examples:
  match:
    - 'spec.networking.serviceClusterIPRange: Forbidden: serviceClusterIPRange "10.96.0.0/12" must be a subnet of nonMasqueradeCIDR "100.64.0.0/10"'
  noMatch:
    - 'spec.kubeControllerManager.clusterCIDR: Forbidden: kubeControllerManager.clusterCIDR "10.0.0.0/16" must be a subnet of nonMasqueradeCIDR "100.64.0.0/10"'
