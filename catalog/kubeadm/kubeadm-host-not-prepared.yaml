slug: kubeadm-host-not-prepared
title: The machine does not meet one of kubeadm's requirements
errorMessage: '[ERROR FileContent-'
otherMessages:
  - '[ERROR FileExisting-'
  - '[ERROR NumCPU]'
  - '[ERROR Mem]'
  - '[ERROR SystemVerification]'
  - '[ERROR IsPrivilegedUser]'
  - '[ERROR KubeletVersion]'
  - message: '[ERROR FileContent-%s]'
    captures: [requirement]
  - message: '[ERROR FileExisting-%s]'
    captures: [requirement]
area: kubeadm
distinguishedBy: [requirement]
documentation: >-
  A preflight check failed, and kubeadm stopped before it changed anything. The name in brackets says which.
solutions:
  - >-
    For `FileContent`, run `sudo modprobe br_netfilter` and `sudo sysctl -w net.ipv4.ip_forward=1
    net.bridge.bridge-nf-call-iptables=1`, and keep both in `/etc/modules-load.d` and `/etc/sysctl.d`.
  - >-
    For `FileExisting`, install the program that it names. For `NumCPU` or `Mem`, give a control-plane machine 2 CPUs
    and 2 GB.
  - >-
    For `SystemVerification` or `KubeletVersion`, use a kernel, cgroup setup and kubelet that this kubeadm supports. For
    `IsPrivilegedUser`, use `sudo`.
links:
  - title: Installing kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
examples:
  match:
    - '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
    - '[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2'
