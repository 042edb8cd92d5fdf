slug: drain-warning
title: The drain noted pods that it skips or deletes anyway
errorMessage: ignoring DaemonSet-managed Pods
otherMessages:
  - 'Warning: deleting Pods with local storage'
  - 'Warning: deleting Pods that declare no controller'
  - 'Warning: deleting Pods not managed by'
unless:
  - error when evicting
area: rolling-update
role: harmless
documentation: >-
  A drain lists the DaemonSet pods that it leaves in place and the pods that it removes by force, and then carries on.
examples:
  match:
    - 'WARNING: ignoring DaemonSet-managed Pods: kube-system/cilium-abcde, kube-system/ebs-csi-node-abcde'
  noMatch:
    - 'error: cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): kube-system/cilium-abcde'
