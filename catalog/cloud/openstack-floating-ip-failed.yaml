slug: openstack-floating-ip-failed
title: kOps could not get a floating IP from OpenStack
errorMessage: create L3 floating IP failed
otherMessages:
  - 'GetFloatingIP: fetching floating IP'
  - is not reachable from subnet %s Therefore, cannot associate Port
  - could not establish floating network id
  - did not find floatingsubnet for
  - Failed to find external network
area: cloud
transient: true
documentation: >-
  A floating IP comes from the external network, and can be attached only once a router joins that network to the
  cluster's subnet. On a new cluster, `Resource not found` often clears on a retry.
commonSituations:
  - The router's interface did not exist yet.
  - The external network or subnet in the spec is wrong, or has no free address.
solutions:
  - text: A second update often succeeds.
    applies: update
  - >-
    If it persists, compare `openstack network list --external` with `--os-ext-net`, which is
    `spec.cloudConfig.openstack.router.externalNetwork`, and check the gateway in `openstack router show <router>`.
needs: [manifest]
links:
  - title: kOps on OpenStack
    url: https://kops.sigs.k8s.io/getting_started/openstack/#creating-a-cluster
filePath: upup/pkg/fi/cloudup/openstack/floatingip.go
examples:
  match:
    - 'error running task "FloatingIP/fip-api.test.k8s.local" (9m58s remaining to succeed): Failed to create floating IP: CreateL3FloatingIP: create L3 floating IP failed: Resource not found'
