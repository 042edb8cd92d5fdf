slug: openstack-no-load-balancer-panic
title: kOps crashes on an OpenStack cluster without load balancer settings
errorMessage: 'panic: runtime error: invalid memory address or nil pointer dereference'
area: panic
deterministic: true
products: [kops]
clouds: [openstack]
versions: <1.26.0
when:
  shows:
    - loadbalancer/v2/apiversions.listURL
    - openstack.useLoadBalancerVIPACL
bug:
  fixedIn: [1.26.0-beta.1]
  pullRequests: [14743]
documentation: kOps asked for the version of the load balancer API although it had set up no client for that API.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
  noMatch:
    - 'panic: runtime error: integer divide by zero'
