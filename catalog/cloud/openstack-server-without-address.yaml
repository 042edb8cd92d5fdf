slug: openstack-server-without-address
title: kOps stops on an OpenStack server that has no address
errorMessage: 'error creating cloud instance group member: %sinterface name %s not found'
area: cloud
products: [kops]
clouds: [openstack]
versions: <1.27.0
bug:
  fixedIn: [1.27.0-beta.1]
  pullRequests: [15300]
documentation: >-
  A server in the `ERROR` state has no interface, and kOps could not list its instance group, so it could not replace it
  either.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - >-
    `openstack server list --status ERROR` shows which server it is.
examples:
  match:
    - 'error getting instance group "nodes": error creating cloud instance group member: server `nodes-1` interface name `example.k8s.local` not found'
  noMatch:
    - 'error creating cloud instance group member: duplicate id'
