slug: eks-pod-eviction-failure
title: EKS could not drain a node of the node group
errorMessage: PodEvictionFailure
otherMessages:
  - Reached max retries while trying to evict pods from nodes
area: eks
clouds: [aws]
documentation: An update of a managed node group gives up when pods are still on an old node after 15 minutes.
commonSituations:
  - A PodDisruptionBudget allows no disruption, or two budgets select the same pod.
  - A Deployment tolerates every taint, so its pods return to the node being drained.
solutions:
  - where: issue
    text: >-
      Run `kubectl get poddisruptionbudgets -A`. Where `ALLOWED DISRUPTIONS` is 0, add a replica or loosen the budget.
  - where: ci
    text: >-
      Have the job print `kubectl get poddisruptionbudgets -A` when it fails, and loosen the budget that allows no
      disruption.
  - text: Or run `aws eks update-nodegroup-version --cluster-name <name> --nodegroup-name <group> --force`.
    warning: This stops pods regardless of their budgets.
links:
  - title: How managed nodes are updated
    url: https://docs.aws.amazon.com/eks/latest/userguide/managed-node-update-behavior.html
examples:
  match:
    - 'PodEvictionFailure: Reached max retries while trying to evict pods from nodes in node group workers'
