slug: pod-not-admitted
title: The kubelet refuses to run a pod that was given to it
errorMessage: "Node didn't have enough resource: %s, requested:"
captures: [resource]
otherMessages:
  - message: 'forbidden sysctl: %q not allowlisted'
    captures: []
  - no set of running pods found to reclaim resources
area: node
transient: true
documentation: >-
  The node has less to give than the pod requests, or does not allow one of its sysctls. Static pods bypass the
  scheduler, so only the kubelet notices.
solutions:
  - >-
    Lower the pod's requests or the kubelet's reservations, or use a larger machine. For a sysctl, add it to the
    kubelet's `allowedUnsafeSysctls`.
examples:
  match:
    - '"Pod admission denied" pod="kube-system/kube-apiserver-i-0abc" reason="OutOfcpu" message="Node didn''t have enough resource: cpu, requested: 2000, used: 400, capacity: 2000"'
  noMatch:
    - '0/3 nodes are available: 3 Insufficient cpu.'
