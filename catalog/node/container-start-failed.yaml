slug: container-start-failed
title: The runtime could not start a container's process
errorMessage: 'runc create failed: unable to start container process'
otherMessages:
  - 'OCI runtime create failed: container_linux.go'
area: node
role: symptom
symptomOf:
  [
    wrong-architecture,
    container-out-of-memory,
    process-limit,
    kubelet-cgroup-mismatch,
    runtime-handler-missing,
    calico-image-mismatch,
  ]
transient: true
documentation: >-
  The image was pulled, but its command or one of its mounts could not be set up. The end of the line says which.
solutions:
  - >-
    For `executable file not found` or `no such file`, the command does not fit the image: check for an image override
    of another version.
  - For `error mounting`, check that the host path exists, and is a file or a folder as the pod expects.
examples:
  match:
    - 'failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/manager": stat /manager: no such file or directory'
  noMatch:
    - 'level=info msg="StartContainer for \"0abc\" returns successfully"'
