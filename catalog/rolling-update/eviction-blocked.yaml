slug: eviction-blocked
title: A PodDisruptionBudget is blocking the drain of a node
errorMessage: 'error when evicting pods/%q -n %q (will retry after %s): Cannot evict pod as it would violate'
captures: [pod, namespace, _]
otherMessages:
  - message: 'error when evicting pod %q (will retry after %s): Cannot evict pod as it would violate'
    captures: [pod, _]
  - Cannot evict pod as it would violate the pod's disruption budget
area: rolling-update
transient: true
recoveredBy:
  - for pods to stabilize after draining
  - node/%s drained
distinguishedBy: [pod]
documentation: >-
  Evicting the pod would leave fewer healthy replicas than its budget allows, so the drain retries every few seconds.
  That normally ends once a replacement is ready; it never ends if the budget allows no disruption at all.
commonSituations:
  - 'The budget can never be met, such as `minAvailable: 1` with one replica, or `maxUnavailable: 0`.'
  - Another replica is unhealthy, or its replacement has no node to run on.
solutions:
  - where: issue
    text: Run `kubectl get pdb --all-namespaces` and look for `ALLOWED DISRUPTIONS` of 0.
  - where: issue
    text: >-
      Add a replica, repair the unhealthy one or loosen the budget. A drain that is still running then continues by
      itself.
  - where: issue
    text: As a last resort, run `kubectl -n {namespace} delete pod {pod}`.
    warning: This bypasses the budget, so the workload may be down until the pod is replaced.
  - where: ci
    text: >-
      Give the workload that owns {pod} more replicas than its budget's `minAvailable`, and enough nodes to run them
      during the update.
  - where: ci
    text: >-
      Have the job print `kubectl get pdb,pods -n {namespace}` when it fails, to show which replica was not ready.
ask:
  - text: the output of `kubectl get pdb --all-namespaces`
    unlessPresent: [ALLOWED DISRUPTIONS, PodDisruptionBudget]
links:
  - title: How an instance is updated
    url: https://kops.sigs.k8s.io/operations/rolling-update/#updating-an-instance
examples:
  match:
    - 'error when evicting pods/"web-7c5ddbdf54-abcde" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
    - 'error when evicting pod "web-7c5ddbdf54-abcde" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
