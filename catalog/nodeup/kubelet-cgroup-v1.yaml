slug: kubelet-cgroup-v1
title: The kubelet refuses to run on an image that uses cgroup v1
errorMessage: kubelet is configured to not run on a host using cgroup v1
area: nodeup
deterministic: true
documentation: >-
  Recent kubelets exit on a host that is booted with cgroup v1, which older distributions such as Amazon Linux 2, Ubuntu
  20.04 and RHEL 8 use by default.
solutions:
  - >-
    Move to an image with cgroup v2, such as Ubuntu 24.04, Debian 12 or Amazon Linux 2023. On such a machine, `stat -fc
    %T /sys/fs/cgroup` prints `cgroup2fs`.
needs: [kubernetes-version]
links:
  - title: About cgroup v2
    url: https://kubernetes.io/docs/concepts/architecture/cgroups/
examples:
  match:
    - '"command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1. cgroup v1 support is unsupported"'
