slug: etcd-members-invalid
title: The control plane's instance groups and etcd members do not fit together
errorMessage: must have a member in etcd
otherMessages:
  - odd number of master-zones
  - odd number of control-plane-zones
  - zones, but also requested %d
  - No members defined in etcd cluster
  - etcdMember did not have
  - EtcdClusters cannot be removed
  - controlPlane InstanceGroup must have m
area: spec
deterministic: true
products: [kops]
documentation: >-
  Each control-plane instance group has exactly one machine, and one member in every etcd cluster. The number of members
  must be odd, so that they can form a quorum.
commonSituations:
  - when:
      shows: [controlPlane InstanceGroup must have m]
    text: A control-plane group's size must be 1; more machines take more groups.
    solutions:
      - Set the group's `minSize` and `maxSize` back to 1.
  - A control-plane group was added or renamed without changing `spec.etcdClusters`.
  - The control plane was given two or four zones.
solutions:
  - >-
    For a new cluster, pass one, three or five zones to `--control-plane-zones` (`--master-zones` before kOps 1.26), or
    give only the count.
  - warning: On a running cluster, keep the existing members' names and groups, and back up etcd before adding any.
    text: In a manifest, list every control-plane group once under `etcdMembers`, in both `main` and `events`.
links:
  - title: Moving from one control-plane node to several
    url: https://kops.sigs.k8s.io/single-to-multi-master/
filePath: pkg/apis/kops/validation/validation.go
examples:
  match:
    - 'spec.etcdClusters[0].etcdMembers: Invalid value: 2: Should be an odd number of control-plane-zones for quorum.'
    - 'specified 3 master zones, but also requested 1 masters.  If specifying both, the count should match.'
