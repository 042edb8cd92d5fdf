slug: static-pod-invalid
title: The kubelet cannot read a static pod's manifest
errorMessage: Could not process manifest file
area: node
documentation: >-
  A file in `/etc/kubernetes/manifests` is not a valid pod, so that component never starts and writes no log.
solutions:
  - Mend what the line says is wrong, in the file that it names.
  - products: [kops]
    text: >-
      nodeup writes these files, so look in the spec: the component's resources and `env`, and any `fileAssets` in that
      folder.
    applies: rolling-update
examples:
  match:
    - 'E0301 10:00:00.000000 2100 file.go:187] "Could not process manifest file" err="invalid pod: [spec.containers[0].resources.requests: Invalid value: \"2Gi\": must be less than or equal to memory limit of 1Gi]" path="/etc/kubernetes/manifests/kube-apiserver.manifest"'
  noMatch:
    - '"Adding static pod path" path="/etc/kubernetes/manifests"'
