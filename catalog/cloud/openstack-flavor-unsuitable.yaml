slug: openstack-flavor-unsuitable
title: The OpenStack flavor is unknown or cannot boot the image
errorMessage: Only volume-backed servers are allowed
otherMessages:
  - Flavor's disk is too small for requested image
  - Flavor's disk is smaller than the minimum size
  - could not find flavor with name
  - No suitable flavor for role
area: cloud
documentation: >-
  Each instance group's `machineType` must name a flavor with a disk large enough for the image, unless the group boots
  from a volume. Where none is given, as for a bastion, kOps picks a small one itself.
solutions:
  - >-
    Choose one from `openstack flavor list`, and set it as `machineType` with `kops edit instancegroup <group> --name
    {cluster}`.
  - 'For a flavor without a disk, annotate the instance group with `openstack.kops.io/osVolumeBoot: "true"`.'
links:
  - title: Booting from a volume
    url: https://kops.sigs.k8s.io/getting_started/openstack/#using-boot-from-volume
examples:
  match:
    - 'Error creating instance: error creating server {bastions-1}: Request forbidden: {"forbidden": {"code": 403, "message": "Only volume-backed servers are allowed for flavors with zero disk."}}'
    - 'failed to find flavor m1.smal: could not find flavor with name m1.smal'
