slug: azure-size-unavailable
title: Azure cannot provide this VM size in the chosen region or zone
errorMessage: SkuNotAvailable
otherMessages:
  - ZonalAllocationFailed
  - 'ERROR CODE: AllocationFailed'
  - is currently not available in location
  - have failed for Capacity Restrictions
area: cloud
documentation: The size is not offered there, is closed to this subscription, or has run out for now.
solutions:
  - >-
    List what you can use: `az vm list-skus --location <region> --resource-type virtualMachines --zone --output table`.
  - >-
    Choose one with `--control-plane-size` and `--node-size`, or set `machineType` with `kops edit instancegroup <group>
    --name {cluster}`.
examples:
  match:
    - 'ERROR CODE: SkuNotAvailable'
