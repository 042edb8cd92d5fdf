slug: service-program-missing
title: systemd cannot run the kubelet or the container runtime
errorMessage: 'kubelet.service: Failed at step EXEC spawning'
otherMessages:
  - 'containerd.service: Failed at step EXEC spawning'
  - 'kops-configuration.service: Failed at step EXEC spawning'
  - 'kubelet.service: Failed to locate executable'
  - 'containerd.service: Failed to locate executable'
area: node
symptomOf: [wrong-architecture]
documentation: >-
  The unit's program is missing or may not be run. On a hardened image, its file system may be mounted `noexec`, or
  SELinux may deny it.
solutions:
  - >-
    Check the path with `ls -lZ` and `findmnt -T`. If the file is missing, look for an earlier download or install
    error.
examples:
  match:
    - 'kubelet.service: Failed at step EXEC spawning /usr/local/bin/kubelet: Permission denied'
  noMatch:
    - 'Started kubelet.service - Kubernetes Kubelet Server.'
