slug: ebs-csi-nodes-forbidden
title: The EBS CSI driver is not allowed to read its own CSINode
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:ebs-csi-node-sa" cannot get resource "csinodes"'
area: addons
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.30.0]
  pullRequests: [16712]
  otherCause: >-
    If you installed it yourself, its role comes from your own chart or manifests, which no kOps release changes.
documentation: >-
  The driver reads it before removing its start-up taint from the node, and the role that kOps shipped did not allow
  that.
commonSituations:
  - when:
      manifestSets: spec.cloudConfig.awsEBSCSIDriver.managed=false
    text: >-
      By your manifest, kOps does not manage the EBS CSI driver, so the fault is in your own installation of it.
    notTheBug: true
    solutions:
      - >-
        Update the chart, manifests or IAM policy that you installed it with to those of the version that runs.
    alsoExplains:
      - ebs-prestop-hook-fails
  - when:
      states: [by helm, from helm, using helm, via helm, with helm, helm chart, helm install, helm upgrade]
    except:
      - manifestSets: spec.cloudConfig.awsEBSCSIDriver.managed
    text: >-
      If you installed the EBS CSI driver with Helm, the fault is in that installation, which kOps does not change.
    notTheBug: true
    solutions:
      - Update the chart, and any IAM policy that you wrote for it, to those of the version that runs.
      - If it is kOps' own addon after all, update the cluster with the latest kOps.
    alsoExplains:
      - ebs-prestop-hook-fails
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'failed to get CSINode for i-0abc: csinodes.storage.k8s.io "i-0abc" is forbidden: User "system:serviceaccount:kube-system:ebs-csi-node-sa" cannot get resource "csinodes" in API group "storage.k8s.io" at the cluster scope'
  noMatch:
    - 'csinodes.storage.k8s.io "i-0abc" is forbidden: User "system:node:i-0def" cannot get resource "csinodes"'
