slug: kubelet-label-not-allowed
title: The kubelet may not give its own node a reserved label
errorMessage: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels
area: nodeup
deterministic: true
documentation: >-
  Since Kubernetes 1.16 the kubelet exits if `--node-labels` holds a label under `kubernetes.io` or `k8s.io`, such as
  `node-role.kubernetes.io/worker`, other than a few allowed ones.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.kubelet.nodeLabels
    text: Your manifest sets `kubelet.nodeLabels`, which the kubelet must apply itself.
solutions:
  - products: [kops]
    text: >-
      Move the label from `spec.kubelet.nodeLabels` to the instance group's `spec.nodeLabels`, which kops-controller
      applies. That needs kOps 1.16 or later.
    applies: update
  - >-
    Use a label under `node.kubernetes.io/` or your own domain, or apply it after the node has joined with `kubectl
    label node`.
links:
  - title: Labels in kOps
    url: https://kops.sigs.k8s.io/labels/
examples:
  match:
    - "F0301 10:00:00.000000 2100 server.go:186] unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/node]"
