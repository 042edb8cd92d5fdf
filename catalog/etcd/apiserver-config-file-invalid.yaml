slug: apiserver-config-file-invalid
title: The API server cannot load a file that its flags name
errorMessage: loading audit policy file
otherMessages:
  - error opening encryption provider configuration file
  - error while parsing encryption provider configuration
area: etcd
documentation: >-
  The audit policy or encryption configuration is missing inside the API server's container or is not valid, so the API
  server exits.
commonSituations:
  - The file is on the machine, but not in a directory that is mounted into the pod.
  - The file uses an `apiVersion` that this Kubernetes release has dropped.
solutions:
  - products: [kops]
    text: >-
      Deliver the file with `spec.fileAssets` under `/srv/kubernetes/kube-apiserver/`, which the pod mounts, and give
      that same path in `spec.kubeAPIServer`.
    applies: update
  - Check the file's `apiVersion` and its path against the flag; the rest of this line says which is wrong.
needs: [kubernetes-version, manifest]
links:
  - title: Audit logging in kOps
    url: https://kops.sigs.k8s.io/cluster_spec/#audit-logging
examples:
  match:
    - 'Error: loading audit policy file: failed to read file path "/srv/audit.yaml": open /srv/audit.yaml: no such file or directory'
