slug: kubeadm-runtime-not-running
title: kubeadm cannot find exactly one working container runtime
errorMessage: '[ERROR CRI]'
otherMessages:
  - failed to create new CRI runtime service
  - found multiple CRI endpoints on the host
  - Found multiple CRI sockets
area: kubeadm
documentation: kubeadm and the kubelet need exactly one running container runtime that speaks their version of the CRI.
commonSituations:
  - containerd came from Docker's packages, whose configuration disables the `cri` plugin.
  - containerd is stopped, or older than 1.6 while Kubernetes is 1.26 or later.
  - Several runtimes are installed.
solutions:
  - warning: If Docker runs containers on this machine, the restart can interrupt them.
    text: >-
      Remove `cri` from `disabled_plugins` in `/etc/containerd/config.toml`, run `sudo systemctl restart containerd`,
      and test it with `sudo crictl info`.
  - 'With several runtimes, tell kubeadm which to use: `--cri-socket unix:///run/containerd/containerd.sock`.'
links:
  - title: Container runtimes
    url: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
examples:
  match:
    - '[ERROR CRI]: container runtime is not running: output: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService'
