slug: service-range-overlap-rejected
title: kOps rejects a service range that overlaps the pod range, which used to be allowed
errorMessage: 'Forbidden: serviceClusterIPRange %q must not overlap podCIDR'
area: spec
deterministic: true
products: [kops]
bug:
  introducedIn: '1.28'
  fixedIn: [1.28.5, 1.29.0-beta.1]
  pullRequests: [16344]
documentation: The check was new, stopped clusters that had worked for years, and was taken out again.
solutions:
  - text: Use a kOps with the fix, and leave both ranges as they are.
    lacksFix: true
    warning: Changing either range on a running cluster breaks its networking.
examples:
  match:
    - 'Error: spec.networking.serviceClusterIPRange: Forbidden: serviceClusterIPRange "100.64.0.0/13" must not overlap podCIDR "100.64.0.0/10"'
  noMatch:
    - 'spec.networking.subnets[0].cidr: Forbidden: subnet "a" cidr "100.96.0.0/20" must not overlap podCIDR "100.96.0.0/11"'
