slug: azure-name-invalid
title: Azure rejects a resource's name as too long or malformed
errorMessage: The entity name '%s' is invalid according to its validation rule
otherMessages:
  - 'ERROR CODE: InvalidResourceName'
  - Code="InvalidResourceName"
area: cloud
documentation: >-
  kOps names a scale set after its instance group and the whole cluster name. Azure allows at most 80 characters for
  most names, and fewer for some.
commonSituations:
  - The cluster's name is long, as generated names in CI tend to be.
solutions:
  - Create the cluster under a shorter name, or shorten the instance group's.
  - text: >-
      Only if the cluster is new and never worked, remove what the attempt created before you choose another name: `kops
      delete cluster --name {cluster} --yes`.
    warning: This deletes the whole cluster.
needs: [commands]
links:
  - title: Naming rules
    url: https://learn.microsoft.com/en-us/azure/azure-resource-manager/management/resource-name-rules
examples:
  match:
    - '"message": "The entity name ''vmScaleSetName'' is invalid according to its validation rule: ^[^_\\W][\\w-._]{0,79}(?<![-.])$.",'
