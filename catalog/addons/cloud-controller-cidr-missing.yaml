slug: cloud-controller-cidr-missing
title: The cloud controller manager was started without a pod range
errorMessage: failed to parse cidr value
otherMessages:
  - 'error running controllers: invalid CIDR[0]'
area: addons
documentation: >-
  Its route controller is on and needs `--cluster-cidr`, which is empty or malformed. It exits, so nodes are never
  initialized.
solutions:
  - products: [kops]
    text: >-
      With `kops edit cluster --name {cluster}`, set `spec.cloudControllerManager.clusterCIDR` to the pod range, by
      default `100.96.0.0/11`. If the network plugin needs no cloud routes, set `configureCloudRoutes: false` there
      instead.
    applies: update
  - products: [eks, kubeadm]
    text: Start it with `--cluster-cidr` set to the pod range, or with `--configure-cloud-routes=false`.
examples:
  match:
    - 'F0301 10:00:00.000000 1 controllermanager.go:174] error running controllers: failed to parse cidr value:"" with error:invalid CIDR address:'
