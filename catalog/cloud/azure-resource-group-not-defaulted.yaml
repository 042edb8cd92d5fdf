slug: azure-resource-group-not-defaulted
title: A rolling update on Azure fails when the spec names no resource group
errorMessage: 'error deleting instance %sparameter resourceGroupName cannot be empty'
area: cloud
deterministic: true
products: [kops]
clouds: [azure]
versions: <1.34.0
bug:
  introducedIn: '1.30'
  fixedIn: [1.34.0-alpha.1]
  pullRequests: [17538]
documentation: >-
  By default the resource group is named after the cluster, but the code that deletes a machine did not apply that
  default.
solutions:
  - text: Run the rolling update again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'error deleting instance "nodes.example.k8s.local_1", node "nodes000001": deleting VMSS VM: parameter resourceGroupName cannot be empty'
  noMatch:
    - 'parameter vmScaleSetName cannot be empty'
