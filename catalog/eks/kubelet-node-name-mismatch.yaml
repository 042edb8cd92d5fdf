slug: kubelet-node-name-mismatch
title: The kubelet's credentials are for another node name
errorMessage: is not allowed to modify node
otherMessages:
  - cannot modify node "
  - can only access node lease with the same name as the requesting node
  - can only access CSINode with the same name as the requesting node
area: eks
documentation: >-
  A kubelet may touch only the Node whose name is in its identity, `system:node:<name>`. This one registers under a
  different name.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.kubelet.hostnameOverride
    text: Your manifest sets `kubelet.hostnameOverride`, which changes the node's name.
  - The machine's host name is not its private DNS name, as with a custom domain in the VPC's DHCP options.
  - '`--hostname-override` was set or changed after the credentials were issued.'
  - products: [eks]
    text: On EKS, the role's mapping in `aws-auth` has the wrong `username`.
solutions:
  - >-
    Compare the two names in the error, and remove the host name override or make it equal to the name in the identity.
  - products: [eks]
    text: >-
      On EKS, the mapping's `username` must be `system:node:` followed by the `EC2PrivateDNSName` template, and the VPC
      needs DNS host names turned on.
  - products: [kops]
    warning: Replacing the machine destroys it.
    text: On kOps, remove `hostnameOverride` from `spec.kubelet`, and replace the machine after the update.
    applies: update
needs: [manifest]
examples:
  match:
    - '"Unable to register node with API server" err="nodes \"worker-1\" is forbidden: node \"ip-10-0-1-23.ec2.internal\" is not allowed to modify node \"worker-1\""'
