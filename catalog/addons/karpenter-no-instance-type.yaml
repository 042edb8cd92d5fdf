slug: karpenter-no-instance-type
title: Karpenter finds no instance type that fits the pod
errorMessage: no instance type satisfied resources
otherMessages:
  - could not schedule pod%sincompatible
  - no instance type met all requirements
area: addons
documentation: >-
  Karpenter launches nothing when no NodePool allows a machine that meets the pod's requests, selectors and tolerations.
  The line lists what ruled each one out.
commonSituations:
  - The pod and the DaemonSets together need more than the largest allowed type.
  - >-
    The pod asks for a label, zone or architecture that the NodePool excludes, or does not tolerate its taints.
solutions:
  - where: issue
    text: Compare the pod's needs with `kubectl get nodepools -o yaml`, and widen the requirements.
  - products: [kops]
    text: >-
      For a NodePool that kOps generates, change the instance group instead, with `kops edit instancegroup <group>
      --name {cluster}`.
    applies: update
  - where: ci
    text: >-
      Have the job print `kubectl get nodepools -o yaml` when it fails, and compare it with the requirements in this
      line.
  - where: issue
    products: [kops]
    versions: '>=1.34'
    warning: >-
      Deleting a Provisioner, a NodePool or their definitions terminates the nodes that Karpenter launched, so make room
      for their pods first.
    text: >-
      If this began with the move to kOps 1.34 or later, uninstall the old Karpenter: kOps does not upgrade it in place.
needs: [manifest]
links:
  - title: Karpenter on kOps
    url: https://kops.sigs.k8s.io/operations/karpenter/
examples:
  match:
    - 'ERROR controller.provisioner Could not schedule pod, incompatible with nodepool "nodes", no instance type satisfied resources {"cpu":"64"}'
    - '{"level":"ERROR","message":"could not schedule pod","error":"incompatible requirements, key kubernetes.io/arch"}'
