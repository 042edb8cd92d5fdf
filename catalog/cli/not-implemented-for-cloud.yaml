slug: not-implemented-for-cloud
title: kOps does not implement that operation on this cloud
errorMessage: Cloud::%s not implemented
captures: [method]
otherMessages:
  - not implemented on azureCloud
  - cloud provider does not support deleting cloud groups
  - cloud provider does not support surging
  - direct configuration not supported with CloudProvider
unless:
  - DNS not implemented
area: cli
symptomOf: [metal-not-implemented]
distinguishedBy: [method]
deterministic: true
products: [kops]
documentation: >-
  The newer cloud providers in kOps lack some operations. The command fails in the same way each time, so waiting or
  retrying does not help.
solutions:
  - Use a newer kOps, in which it may have been added.
  - >-
    Until then, do without that command. In place of `kops validate cluster`, for example, run `kubectl wait
    --for=condition=Ready nodes --all --timeout=10m`.
needs: [cloud, commands]
examples:
  match:
    - 'unexpected error during validation: openstackCloud::GetCloudGroups not implemented'
    - 'Error: DeleteGroup not implemented on azureCloud'
