slug: openstack-volume-zone-mismatch
title: OpenStack's volume zones do not match its compute zones
errorMessage: storage availability zone could be mapped to compute availability zone
otherMessages:
  - Failed to get storage availability zone
  - "Invalid input received: Availability zone '%s' is invalid"
area: cloud
documentation: >-
  kOps creates each etcd volume in a Cinder zone named like the machine's Nova zone. Many clouds have a single volume
  zone, often called `nova`.
solutions:
  - Run `openstack availability zone list --volume`.
  - >-
    With `kops edit cluster --name {cluster}`, set `ignore-volume-az: true` and `override-volume-az: <zone>` under
    `spec.cloudConfig.openstack.blockStorage`.
links:
  - title: Different compute and volume zones
    url: https://kops.sigs.k8s.io/getting_started/openstack/#compute-and-volume-zone-names-does-not-match
filePath: upup/pkg/fi/cloudup/openstack/availability_zone.go
examples:
  match:
    - 'Failed to get storage availability zone: no decernable storage availability zone could be mapped to compute availability zone zone-1'
