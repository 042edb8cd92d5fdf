slug: nlb-security-group-override-rejected
title: kOps rejects `securityGroupOverride` on a network load balancer
errorMessage: 'Forbidden: security group override cannot be specified for a Network Load Balancer'
area: spec
deterministic: true
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.27'
  fixedIn: [1.32.1, 1.33.0-beta.1]
  pullRequests: [17383]
documentation: The check dates from when network load balancers had no security groups, and outlived that.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    warning: Without the override, the API is open to all of `spec.kubernetesApiAccess`, by default the internet.
  - text: Or remove `spec.api.loadBalancer.securityGroupOverride`.
    warning: Without the override, the API is open to all of `spec.kubernetesApiAccess`, by default the internet.
examples:
  match:
    - 'spec.api.loadBalancer.securityGroupOverride: Forbidden: security group override cannot be specified for a Network Load Balancer'
  noMatch:
    - 'spec.api.loadBalancer.securityGroupOverride: Invalid value: "": security group override cannot be empty, if specified'
