slug: eviction-multiple-budgets
title: A pod cannot be evicted because several PodDisruptionBudgets select it
errorMessage: This pod has more than one PodDisruptionBudget
area: rolling-update
documentation: >-
  The eviction API refuses any pod that matches more than one budget, whatever the budgets allow, so the drain fails.
commonSituations:
  - A budget of your own overlaps with one that a chart or a kOps addon installs.
  - A budget has an empty selector, which selects every pod in its namespace.
solutions:
  - where: issue
    text: >-
      Run `kubectl describe pdb --all-namespaces` and compare the selectors with the pod's labels. Narrow or delete one
      of the budgets, then repeat the drain or update.
    warning: Pods that no budget selects any longer can all be evicted at once.
  - where: ci
    text: >-
      Compare the selectors of the budgets that the job installs with those of the addons, and narrow one. `kubectl get
      pdb -A -o yaml` before the drain records them.
examples:
  match:
    - 'error when evicting pods/"coredns-5d78c9869d-abcde" -n "kube-system": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.'
