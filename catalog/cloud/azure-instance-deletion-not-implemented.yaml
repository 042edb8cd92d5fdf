slug: azure-instance-deletion-not-implemented
title: This kOps cannot replace machines on Azure
errorMessage: DeleteInstance not implemented on azureCloud
area: cloud
deterministic: true
products: [kops]
clouds: [azure]
bug:
  fixedIn: [1.30.0-alpha.1]
  pullRequests: [16456]
documentation: Rolling updates and `kops delete instance` need it, and it was only added later.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'error deleting instance "nodes000001": DeleteInstance not implemented on azureCloud'
  noMatch:
    - 'DetachInstance not implemented on azureCloud'
