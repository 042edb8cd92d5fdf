slug: cloud-instance-not-found
title: The cloud controller cannot find a node's machine
errorMessage: 'failed to get instance metadata for node %s:'
captures: [node]
otherMessages:
  - no matching server found for node
area: control-plane
transient: true
recoveredBy:
  - Successfully initialized node
documentation: >-
  The node keeps its `uninitialized` taint until the cloud controller finds its machine. A new machine can take a moment
  to appear in the cloud's API.
solutions:
  - >-
    If it lasts, check that the node's name is the one that the cloud knows, and that the controller's credentials are
    for the same account, project and region.
examples:
  match:
    - "error syncing 'i-0abc': failed to get instance metadata for node i-0abc: instance not found, requeuing"
  noMatch:
    - 'Successfully initialized node i-0abc with cloud provider'
