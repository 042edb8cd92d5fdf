slug: azure-credentials-missing
title: No usable Azure credentials or subscription were found
errorMessage: 'DefaultAzureCredential: failed to acquire a token'
otherMessages:
  - DefaultAzureCredential authentication failed
  - --azure-subscription-id is required
  - 'ERROR CODE: SubscriptionNotFound'
  - 'ERROR CODE: InvalidSubscriptionId'
  - 'ERROR CODE: InvalidAuthenticationTokenTenant'
  - Failed to refresh the Token for request to https://management.azure.com
area: cloud
documentation: >-
  kOps signs in with the `AZURE_*` variables, a managed identity or the Azure CLI's login, and must be told a
  subscription that this identity can see.
solutions:
  - where: issue
    text: Run `az login`, and check the tenant and subscription in `az account show`.
    printedBy:
      - shell
  - text: Set `AZURE_SUBSCRIPTION_ID`, or pass `--azure-subscription-id`.
    printedBy:
      - shell
  - where: ci
    text: >-
      Sign in with `azure/login` first, or set `AZURE_TENANT_ID`, `AZURE_CLIENT_ID` and `AZURE_CLIENT_SECRET`. Check
      that the secret has not expired.
    printedBy:
      - shell
  - text: >-
      A machine or a pod signs in with its scale set's managed identity. Check that it has one with `az vmss identity
      show --resource-group <group> --name <scale-set>`.
    printedBy:
      - machine
      - pod
links:
  - title: kOps on Azure
    url: https://kops.sigs.k8s.io/getting_started/azure/#environment-variables
examples:
  match:
    - 'error listing resource groups: DefaultAzureCredential: failed to acquire a token.'
    - 'Error: --azure-subscription-id is required'
