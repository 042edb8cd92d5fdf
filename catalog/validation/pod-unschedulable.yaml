slug: pod-unschedulable
title: No node can take the pod
errorMessage: '0/%d nodes are available:'
captures: [nodes]
otherMessages:
  - no nodes available to schedule pods
  - No nodes are available that match all of the
area: validation
role: symptom
symptomOf:
  - nodes-not-joined
  - instance-group-too-small
  - node-not-ready
  - cni-not-initialized
  - cloud-controller-not-initializing
transient: true
recoveredBy:
  - Cluster validated.
  - Your cluster %s is ready
  - Successfully assigned
generic: true
documentation: >-
  The scheduler ruled out every node, and the rest of the line counts the reasons. This is normal while nodes are still
  joining.
commonSituations:
  - Only control-plane nodes have joined, or the workers still have a `not-ready` or `uninitialized` taint.
  - The nodes lack the CPU or memory that the pod requests.
  - The pod's affinity or spread rules need more nodes or zones than there are.
solutions:
  - where: issue
    text: >-
      Run `kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].key'` to see which nodes
      exist and how they are tainted.
  - >-
    For `Insufficient cpu` or `memory`, or a rule that did not match, add nodes or larger ones, or lower the pod's
    requests.
  - where: ci
    text: >-
      If the workers were missing or tainted, wait for them before deploying: `kubectl wait --for=condition=Ready nodes
      --all --timeout=10m`.
needs: [manifest]
examples:
  match:
    - 'Warning FailedScheduling 2m default-scheduler 0/3 nodes are available: 3 Insufficient cpu.'
  noMatch:
    - '3/3 nodes are available'
