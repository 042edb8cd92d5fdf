slug: kubeadm-leftover-state
title: The machine has files or ports in use that kubeadm needs for itself
errorMessage: '[ERROR FileAvailable-'
otherMessages:
  - '[ERROR DirAvailable-'
  - '[ERROR Port-'
area: kubeadm
documentation: kubeadm will not overwrite an existing installation.
commonSituations:
  - An earlier `kubeadm init` or `kubeadm join` ran here, even if it failed.
  - Another distribution, such as k3s or MicroK8s, holds the port.
solutions:
  - For a port, see who holds it with `sudo ss -ltnp`.
  - text: If the machine is not part of a cluster that you need, run `sudo kubeadm reset` and try again.
    warning: This deletes the node's certificates and, on a control-plane node, its etcd data.
links:
  - title: kubeadm reset
    url: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
examples:
  match:
    - '[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists'
    - '[ERROR Port-10250]: Port 10250 is in use'
  noMatch:
    - '[WARNING Port-10250]: Port 10250 is in use'
