slug: pod-cidr-not-assigned
title: The node has not been given a range of pod addresses
errorMessage: Kubenet does not have netConfig
otherMessages:
  - pod cidr not assigned
  - required IPv4 PodCIDR not available
  - CIDRNotAvailable
area: networking
role: symptom
transient: true
symptomOf: [pod-ranges-used-up, kubelet-unauthorized, api-connection-refused, api-unreachable]
documentation: >-
  The controller manager gives each registered node a `spec.podCIDR`, and this network plugin cannot start without it. A
  short wait is normal on a new node.
commonSituations:
  - The node has not registered, or kube-controller-manager is not running.
  - products: [kubeadm]
    text: '`kubeadm init` ran without `--pod-network-cidr`.'
  - "The cluster's pod range is used up: by default each node takes a /24 of it."
solutions:
  - where: issue
    text: >-
      Run `kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR`. If the node is absent, read its
      `sudo journalctl -u kubelet -n 50`.
  - where: issue
    text: >-
      If it is listed without a range, check that kube-controller-manager runs with `--allocate-node-cidrs=true`, and
      that its `--cluster-cidr` has room for another node.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump`, search the control plane's `kube-controller-manager.log` for `CIDR`.
needs: [manifest]
links:
  - title: Kubenet
    url: https://kops.sigs.k8s.io/networking/#kubenet
examples:
  match:
    - 'reason:NetworkPluginNotReady message:docker: network plugin is not ready: Kubenet does not have netConfig. This is most likely due to lack of PodCIDR'
    - 'E0301 10:00:00.000000 1 main.go:330] Error registering network: failed to acquire lease: node "worker-1" pod cidr not assigned'
    - 'level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available" subsys=k8s'
