slug: volume-attach-failed
title: The CSI driver could not create or attach a volume
errorMessage: 'AttachVolume.Attach failed for volume %q'
captures: [volume]
otherMessages:
  - 'Could not attach volume %q to node'
  - failed to provision volume with StorageClass
  - 'MountVolume.MountDevice failed for volume %q'
area: control-plane
role: symptom
symptomOf:
  [
    aws-action-denied,
    aws-unauthorized-operation,
    aws-credentials-missing,
    aws-resource-quota,
    aws-volume-key-unusable,
    ebs-attachment-limit,
    gce-quota-exceeded,
    csi-driver-missing,
  ]
transient: true
documentation: >-
  The pod waits while the driver retries. The cloud's own error, if it gave one, is at the end of the line.
solutions:
  - >-
    Read the log of the driver's controller pod in `kube-system`. Check its cloud permissions, the volume's zone and
    encryption key, and how many volumes the machine type takes.
examples:
  match:
    - 'AttachVolume.Attach failed for volume "pvc-0abc" : timed out waiting for external-attacher of ebs.csi.aws.com CSI driver to attach volume vol-0abc'
  noMatch:
    - 'AttachVolume.Attach succeeded for volume "pvc-0abc"'
