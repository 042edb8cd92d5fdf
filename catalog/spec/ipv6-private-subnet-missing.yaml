slug: ipv6-private-subnet-missing
title: An instance group names a dual-stack subnet that the cluster lacks
errorMessage: 'cannot find subnet "dualstack-%s" (declared in instance group'
area: spec
deterministic: true
products: [kops]
clouds: [aws]
versions: <1.26.0
bug:
  fixedIn: [1.26.0-alpha.2]
  pullRequests: [14455]
  otherCause: >-
    An instance group's `subnets` names one that is not in the cluster's `spec.subnets`.
documentation: kOps put the control plane in the dual-stack subnets before it had added them to the cluster.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'Error: cannot find subnet "dualstack-us-east-1a" (declared in instance group "master-us-east-1a", not found in cluster)'
  noMatch:
    - 'Error: cannot find subnet "us-east-1d" (declared in instance group "nodes", not found in cluster)'
