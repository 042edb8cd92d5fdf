slug: kubelet-swap-enabled
title: The kubelet does not run while swap is on
errorMessage: running with swap on is not supported
otherMessages:
  - '[ERROR Swap]'
area: kubeadm
documentation: >-
  By default the kubelet exits on a machine that has swap, and swap that was turned off by hand returns at the next
  boot.
solutions:
  - warning: If the machine has less free memory than it has swapped out, processes can be killed.
    text: Run `sudo swapoff -a`, and remove the swap entry from `/etc/fstab` or from the machine's image.
  - >-
    To keep swap, set `failSwapOn: false` in the kubelet's configuration. On kOps that is `spec.kubelet.failSwapOn`.
links:
  - title: Installing kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
examples:
  match:
    - '"command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"'
