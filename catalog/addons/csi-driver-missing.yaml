slug: csi-driver-missing
title: The volume's CSI driver is not running
errorMessage: not found in the list of registered CSI drivers
otherMessages:
  - waiting for a volume to be created, either by external provisioner
  - Waiting for a volume to be created either by the external provisioner
  - message: driver name %s not found in the list of registered CSI drivers
    captures: [driver]
  - message: CSINode %s does not contain driver %s
    captures: [_, driver]
area: addons
role: symptom
transient: true
distinguishedBy: [driver]
documentation: >-
  Cloud disks are created by the driver's controller and mounted by its pod on each node. One of the two has not
  answered. A few seconds of this are normal for every new claim.
commonSituations:
  - The driver's pods are pending or crashing, or do not tolerate the node's taints.
  - The driver is not installed; on AWS even `gp2` volumes need it from Kubernetes 1.23.
  - The controller lacks cloud permissions.
solutions:
  - where: issue
    text: Run `kubectl get csidrivers` and `kubectl -n kube-system get pods -o wide | grep csi`.
  - where: issue
    clouds: [aws]
    text: Run `kubectl -n kube-system logs deployment/ebs-csi-controller -c ebs-plugin`.
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump --k8s-resources`, read the CSI pods' logs under
      `cluster-info/kube-system/`.
needs: [manifest]
examples:
  match:
    - 'MountVolume.MountDevice failed for volume "pvc-1a2b" : driver name ebs.csi.aws.com not found in the list of registered CSI drivers'
    - 'waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator'
