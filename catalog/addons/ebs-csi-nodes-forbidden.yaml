slug: ebs-csi-nodes-forbidden
title: The EBS CSI driver is not allowed to read its own CSINode
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:ebs-csi-node-sa" cannot get resource "csinodes"'
area: addons
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.30.0]
  pullRequests: [16712]
documentation: >-
  The driver reads it before removing its start-up taint from the node, and the role that kOps shipped did not allow
  that.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'failed to get CSINode for i-0abc: csinodes.storage.k8s.io "i-0abc" is forbidden: User "system:serviceaccount:kube-system:ebs-csi-node-sa" cannot get resource "csinodes" in API group "storage.k8s.io" at the cluster scope'
  noMatch:
    - 'csinodes.storage.k8s.io "i-0abc" is forbidden: User "system:node:i-0def" cannot get resource "csinodes"'
