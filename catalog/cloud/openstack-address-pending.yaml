slug: openstack-address-pending
title: An OpenStack address was needed before it had been allocated
errorMessage: 'Task did not have an address: *openstacktasks'
area: cloud
role: symptom
transient: true
products: [kops]
documentation: >-
  kOps puts the API's addresses into its certificate, and warns when a floating IP or port does not exist yet. On a
  first run this is expected.
solutions:
  - text: A second update normally clears it. If the warning stays, look for an error from a `FloatingIP` or `LB` task.
    applies: update
needs: [manifest]
examples:
  match:
    - 'W0301 10:00:00.000000 4120 keypair.go:140] Task did not have an address: *openstacktasks.FloatingIP {"Name":"fip-api.test.k8s.local","ID":null}'
