slug: openstack-no-valid-host
title: OpenStack has no host on which to place the server
errorMessage: No valid host was found
area: cloud
documentation: >-
  Nova's scheduler ruled out every hypervisor. kOps asks for anti-affinity, so an instance group cannot have more
  machines than the zone has hosts.
commonSituations:
  - The group is larger than the number of hypervisors.
  - The zone has no room for this flavor.
solutions:
  - >-
    Before the group's servers are created, annotate the instance group with `openstack.kops.io/serverGroupAffinity:
    soft-anti-affinity`.
  - Or use a smaller flavor or another zone.
links:
  - title: Server group policies
    url: https://kops.sigs.k8s.io/getting_started/openstack/#using-a-custom-server-group-policy
examples:
  match:
    - 'Error creating instance: unable to create server: {500 2024-03-01 10:00:00 +0000 UTC No valid host was found. There are not enough hosts available.}'
