slug: node-service-crashed
title: The kubelet or the container runtime crashed
errorMessage: 'kubelet[%d]: segfault at'
otherMessages:
  - 'containerd[%d]: segfault at'
  - 'kubelet.service: Main process exited, code=dumped'
  - 'containerd.service: Main process exited, code=dumped'
  - 'kubelet.service: Main process exited, code=killed, status=11/SEGV'
  - 'containerd.service: Main process exited, code=killed, status=11/SEGV'
area: node
documentation: The program was ended by a fault of its own, not by a setting that it rejected.
solutions:
  - >-
    Compare the binary's hash with the published one, and try another patch release. Its log before this line may hold a
    stack trace.
examples:
  match:
    - 'kernel: containerd[812]: segfault at 0 ip 0000000000000000 sp 00007ffd5a1c error 14'
  noMatch:
    - 'systemd[1]: containerd.service: Deactivated successfully.'
