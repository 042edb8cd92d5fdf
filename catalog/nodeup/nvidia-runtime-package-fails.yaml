slug: nvidia-runtime-package-fails
title: nodeup cannot install NVIDIA's container runtime on a GPU node
errorMessage: 'error installing package "nvidia-container-runtime": exit status'
area: nodeup
transient: true
products: [kops]
versions: <1.26.0
bug:
  fixedIn: [1.25.4, 1.26.0, 1.27.0-alpha.2]
  pullRequests: [15096]
  otherCause: The machine runs an older nodeup if it was launched before the cluster was updated.
documentation: >-
  kOps took an old package from NVIDIA repositories that broke in February 2023. It now installs
  `nvidia-container-toolkit` from another one.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
  - Check that the machine can reach `nvidia.github.io`.
examples:
  match:
    - 'error running task "Package/nvidia-container-runtime" (9m50s remaining to succeed): error installing package "nvidia-container-runtime": exit status 100: Reading package lists...'
  noMatch:
    - 'error installing package "nvidia-container-toolkit": exit status 100: Reading package lists...'
