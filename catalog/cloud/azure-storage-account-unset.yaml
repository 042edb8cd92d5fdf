slug: azure-storage-account-unset
title: kOps has not been told which Azure storage account holds the state
errorMessage: AZURE_STORAGE_ACCOUNT must be set
area: cloud
products: [kops]
documentation: >-
  Before kOps 1.36, an `azureblob://` address names only the container, and the account comes from
  `AZURE_STORAGE_ACCOUNT`. Machines get that variable only when the cluster itself runs on Azure.
solutions:
  - If the error comes from the `kops` command, run `export AZURE_STORAGE_ACCOUNT=<account>`.
  - clouds: [azure]
    warning: Replacing the machine destroys it.
    text: If it comes from a machine, export the variable for the update, and replace the machine afterwards.
    applies: update
  - warning: >-
      Copy the whole store, `pki/` included: a cluster that is registered anew gets CAs that its machines do not trust.
    text: >-
      If the cluster runs on another cloud, move its state to a store that its machines can sign in to, such as
      `swift://` or an S3-compatible bucket.
links:
  - title: State stores
    url: https://kops.sigs.k8s.io/state/
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error loading Cluster "azureblob://state/demo.k8s.local/cluster-completed.spec": AZURE_STORAGE_ACCOUNT must be set'
