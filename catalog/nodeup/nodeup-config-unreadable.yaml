slug: nodeup-config-unreadable
title: nodeup cannot parse the configuration that it was given
errorMessage: parsing Cluster config response
otherMessages:
  - error parsing BootConfig config response
  - error parsing NodeupConfig
  - no instance group defined in nodeup config
area: nodeup
products: [kops]
documentation: >-
  The configuration from kops-controller or the state store is not in the form that this nodeup expects, which happens
  when the two come from different kOps releases.
commonSituations:
  - >-
    The cluster was updated with a newer kOps and then with an older one, and the control plane still runs the newer
    kops-controller.
  - Workers were launched from old user data after the control plane was upgraded.
solutions:
  - text: Use one kOps release throughout, preferably the newest that has touched the cluster.
    applies: rolling-update
  - where: issue
    warning: This destroys those machines.
    text: Terminate the machines that never joined, so that they start from the new user data.
needs: [commands]
filePath: upup/pkg/fi/nodeup/command.go
examples:
  match:
    - "got error running nodeup (will retry in 30s): error parsing Cluster config response: Object 'Kind' is missing in 'null'"
