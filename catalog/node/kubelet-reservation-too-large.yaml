slug: kubelet-reservation-too-large
title: The kubelet is told to reserve more than the machine has
errorMessage: 'invalid Node Allocatable configuration. Resource %q has'
captures: [resource]
otherMessages:
  - invalid Node Allocatable configuration
area: node
deterministic: true
documentation: >-
  `kubeReserved`, `systemReserved` and `evictionHard` together exceed the machine's capacity, so the kubelet exits.
solutions:
  - products: [kops]
    text: Lower them in `spec.kubelet` of the cluster or of this instance group, or use a larger machine.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Lower them in the kubelet's configuration, or use a larger machine.
examples:
  match:
    - '"Failed to start ContainerManager" err="invalid Node Allocatable configuration. Resource \"memory\" has a reservation of {{4294967296 0} {<nil>}  BinarySI} but capacity of {{2040109465 0} {<nil>}  BinarySI}. Expected capacity >= reservation."'
  noMatch:
    - '"Updated Node Allocatable limit across pods"'
