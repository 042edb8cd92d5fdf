slug: kubelet-kernel-defaults
title: The kubelet will not start because kernel settings differ from those it expects
errorMessage: 'invalid kernel flag: %s, expected value: %s, actual value'
captures: [flag, expected]
area: node
deterministic: true
documentation: With `protectKernelDefaults`, the kubelet exits where it would otherwise change a sysctl.
solutions:
  - products: [kops]
    text: >-
      Add each sysctl that the line names to `spec.sysctlParameters`, with dots for slashes (`{flag}` must be
      {expected}), or turn `protectKernelDefaults` off.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Set each sysctl that the line names in `/etc/sysctl.d/`, or turn `protectKernelDefaults` off.
examples:
  match:
    - '"Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"'
  noMatch:
    - '"Updating kernel flag" flag="vm/overcommit_memory" expectedValue=1 actualValue=0'
