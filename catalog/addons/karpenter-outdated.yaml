slug: karpenter-outdated
title: Karpenter's definitions in the cluster do not fit the manifest
errorMessage: no matches for kind %q in version "karpenter.
captures: [kind]
area: addons
transient: true
products: [kops]
versions: '>=1.34'
documentation: >-
  kOps 1.34 moved to Karpenter 1.x, whose resources replace `Provisioner` and `AWSNodeTemplate`. The cluster's
  definitions and the manifest belong to different generations.
solutions:
  - where: issue
    text: Run `kubectl get crds | grep karpenter` to see which definitions the cluster has.
  - warning: >-
      Deleting a Provisioner, a NodePool or their definitions terminates the nodes that Karpenter launched, so make room
      for their pods first.
    text: >-
      Uninstall the old Karpenter, which kOps does not upgrade in place, and write your own resources as `NodePool` and
      `EC2NodeClass`.
    applies: update
links:
  - title: Karpenter on kOps
    url: https://kops.sigs.k8s.io/operations/karpenter/
examples:
  match:
    - 'no matches for kind "Provisioner" in version "karpenter.sh/v1alpha5"'
