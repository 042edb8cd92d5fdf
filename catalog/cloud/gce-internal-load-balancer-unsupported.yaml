slug: gce-internal-load-balancer-unsupported
title: This kOps cannot put the API behind an internal load balancer on GCE
errorMessage: internal LoadBalancers are not yet supported by kops on GCE
area: cloud
deterministic: true
products: [kops]
clouds: [gce]
bug:
  fixedIn: [1.24.0-alpha.4]
  pullRequests: [13445]
documentation: '`spec.api.loadBalancer.type: Internal` was only added for GCE later.'
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'error building tasks: internal LoadBalancers are not yet supported by kops on GCE'
  noMatch:
    - 'error building tasks: unhandled LoadBalancer type "Private"'
