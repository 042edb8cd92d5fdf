slug: node-taints-invalid
title: The API server refuses the node because of its taints
errorMessage: taints must be unique by key and effect pair
area: nodeup
deterministic: true
documentation: >-
  A node can have only one taint with the same key and effect, whatever their values. The kubelet was given two, so it
  cannot register.
solutions:
  - products: [kops]
    text: >-
      Give each entry of the instance group's `spec.taints` a key of its own, or keep just one. Only machines launched
      afterwards get the change.
    applies: update
  - products: [eks, kubeadm]
    text: Give each of the kubelet's `registerWithTaints` a key of its own, or keep just one.
examples:
  match:
    - 'Unable to register node "node-a" with API server: Node "node-a" is invalid: metadata.taints[1]: Duplicate value: core.Taint{Key:"team", Value:"b", Effect:"NoSchedule"}: taints must be unique by key and effect pair'
