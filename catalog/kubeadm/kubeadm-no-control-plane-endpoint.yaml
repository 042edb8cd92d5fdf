slug: kubeadm-no-control-plane-endpoint
title: The cluster has no shared address for a second control-plane node
errorMessage: that doesn't have a stable controlPlaneEndpoint address
area: kubeadm
documentation: >-
  The cluster was created without `--control-plane-endpoint`, so its certificates and kubeconfigs name the first
  machine. kubeadm does not support converting such a cluster.
solutions:
  - text: >-
      Put a load balancer or DNS name in front of the API server, and create the cluster again with `kubeadm init
      --control-plane-endpoint <name>:6443 --upload-certs`.
    warning: The new cluster starts empty.
  - If the machine was meant to be a worker, join without `--control-plane`.
links:
  - title: Highly available clusters
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
examples:
  match:
    - "unable to add a new control plane instance to a cluster that doesn't have a stable controlPlaneEndpoint address"
  noMatch:
    - '* The cluster has a stable controlPlaneEndpoint address.'
