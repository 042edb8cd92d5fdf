slug: cilium-kernel-unsupported
title: Cilium needs a kernel feature that this image lacks
errorMessage: BPF NodePort services needs kernel
otherMessages:
  - 'Require support for %s (Linux %s or newer)'
  - 'kernel version: NOT OK'
area: networking
documentation: >-
  The agent probes the kernel as it starts, and exits when an eBPF feature is missing. The node never becomes ready.
solutions:
  - Use an image with a newer kernel, or turn off the Cilium feature that needs it.
links:
  - title: Cilium's system requirements
    url: https://docs.cilium.io/en/stable/operations/system_requirements/
examples:
  match:
    - 'level=error msg="unable to initialize Kube proxy replacement options" error="BPF NodePort services needs kernel 4.17.0 or newer." subsys=daemon'
  noMatch:
    - 'level=info msg="clang (10.0.0) and kernel (5.18.14) versions: OK!"'
