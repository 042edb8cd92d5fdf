slug: kubelet-cgroup-missing
title: A cgroup that the kubelet needs does not exist
errorMessage: Failed to enforce Kube Reserved Cgroup Limits
otherMessages:
  - Failed to enforce System Reserved Cgroup Limits
  - Cgroup subsystem not mounted
  - "invalid configuration: cgroup-root %q doesn't exist"
  - has some missing controllers
  - 'Failed to start ContainerManager" err="failed to initialize top level QOS containers'
area: node
documentation: >-
  The kubelet does not create the cgroups that its settings name, and needs the `cpu`, `memory` and `pids` controllers
  to be enabled.
solutions:
  - >-
    Create the cgroup before the kubelet starts, or remove the setting that names it: `kubeReservedCgroup`,
    `systemReservedCgroup` (with its item in `enforceNodeAllocatable`) or `cgroupRoot`.
  - For a missing controller, compare `/sys/fs/cgroup/cgroup.controllers` with the kernel's command line.
examples:
  match:
    - '"Failed to start ContainerManager" err="Failed to enforce Kube Reserved Cgroup Limits on \"/kube\": cgroup [\"kube\"] has some missing paths"'
  noMatch:
    - '"Creating Container Manager object based on Node Config"'
