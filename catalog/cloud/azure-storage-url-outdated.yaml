slug: azure-storage-url-outdated
title: The Azure state store must be given as account and container in one URL
errorMessage: unset AZURE_STORAGE_ACCOUNT; the storage account belongs in the URL
otherMessages:
  - expected azureblob://<account>/<container>
area: cloud
deterministic: true
products: [kops]
documentation: >-
  From kOps 1.36 the storage account is the first part of the address, and kOps refuses to run while
  `AZURE_STORAGE_ACCOUNT` is set.
solutions:
  - Run `unset AZURE_STORAGE_ACCOUNT` and `export KOPS_STATE_STORE=azureblob://<account>/<container>`.
  - text: >-
      For an existing cluster, correct `spec.configBase` and any other `azureblob://` address with `kops edit cluster
      --name {cluster}`.
    applies: rolling-update
links:
  - title: Migrating from earlier versions
    url: https://kops.sigs.k8s.io/getting_started/azure/#migrating-from-earlier-alpha-versions
filePath: util/pkg/vfs/context.go
examples:
  match:
    - 'Error: unset AZURE_STORAGE_ACCOUNT; the storage account belongs in the URL:  azureblob://<account>/<container>/<key>'
