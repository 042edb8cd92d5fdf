slug: azure-storage-permission-denied
title: This identity may not use the blobs in the Azure storage account
errorMessage: AuthorizationPermissionMismatch
otherMessages:
  - This request is not authorized to perform this operation using this permission
area: cloud
transient: true
documentation: >-
  Reading and writing blobs needs a data role. Owner and Contributor do not include one, and a new assignment can take
  ten minutes to apply.
commonSituations:
  - >-
    On a machine: its scale set's identity has no role on the storage account, which may lie outside the cluster's
    resource group.
  - 'On your own computer or in CI: your identity has only management roles.'
solutions:
  - 'For a machine, find its identity: `az vmss identity show --resource-group <group> --name <scale-set>`.'
  - >-
    Run `az role assignment create --assignee <principal-id> --role "Storage Blob Data Contributor" --scope
    <storage-account-id>`.
links:
  - title: kOps on Azure
    url: https://kops.sigs.k8s.io/getting_started/azure/#managed-identities
examples:
  match:
    - '===== RESPONSE ERROR (ServiceCode=AuthorizationPermissionMismatch) ====='
    - 'ERROR CODE: AuthorizationPermissionMismatch'
