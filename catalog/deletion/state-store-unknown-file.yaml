slug: state-store-unknown-file
title: kOps will not remove the cluster's state, because it holds an unknown file
errorMessage: 'refusing to delete: unknown file found: %s'
captures: [file]
area: deletion
products: [kops]
documentation: >-
  The cloud resources are gone, but the cluster's folder in the state store has a file that this kOps did not
  write. It stops so as not to delete someone else's data.
commonSituations:
  - Another tool keeps files there, or the OIDC discovery store lies inside that folder.
  - A newer kOps wrote the file.
  - "`spec.configBase` points at the bucket's root or at another cluster's folder."
solutions:
  - >-
    Check that `spec.configBase` in `kops get cluster --name {cluster} -o yaml` is this cluster's own folder.
  - text: Move `{file}` out of it, then run `kops delete cluster --name {cluster} --yes` again.
    warning: This removes the cluster's keys and etcd backups.
filePath: pkg/client/simple/vfsclientset/clientset.go
examples:
  match:
    - 'error removing cluster from state store: refusing to delete: unknown file found: s3://example-state/dev.example.com/notes.txt'
