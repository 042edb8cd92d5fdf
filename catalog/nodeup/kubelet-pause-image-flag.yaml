slug: kubelet-pause-image-flag
title: This kOps passes the kubelet a flag that newer Kubernetes has removed
errorMessage: 'failed to parse kubelet flag: unknown flag: --pod-infra-container-image'
area: nodeup
deterministic: true
products: [kops]
bug:
  fixedIn: [1.35.0-alpha.1]
  pullRequests: [17657]
documentation: >-
  kOps always set `--pod-infra-container-image`. A kubelet without that flag exits, and the node never joins.
solutions:
  - text: Use a kOps at least as new as the Kubernetes minor version.
    lacksFix: true
    applies: rolling-update
examples:
  match:
    - '"command failed" err="failed to parse kubelet flag: unknown flag: --pod-infra-container-image"'
  noMatch:
    - 'Flag --pod-infra-container-image has been deprecated, will be removed in 1.35.'
