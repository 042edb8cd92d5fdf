slug: etcd-volume-not-attached
title: The control-plane machine cannot attach its etcd volume
errorMessage: unable to attach master volumes
otherMessages:
  - message: 'Error attaching volume "%s":'
    captures: [volume]
  - error attaching EBS volume %q
  - Waiting for volume %q to be attached
  - Waiting for volume %q to be mounted
  - waiting for volume to be attached
  - message: boot.go:%d] waiting for volumes
    captures: [_]
unless:
  - attach_detach_controller
  - AttachVolume.Attach
area: etcd
transient: true
recoveredBy:
  - mounted master volume
  - Setting data dir to
products: [kops]
documentation: >-
  Each control-plane machine looks for a free volume with the cluster's etcd tags in its own zone, and attaches it. etcd
  and the API server do not start until that works.
commonSituations:
  - The volume is still attached to the previous machine, or is in another zone.
  - clouds: [aws]
    text: The volume is encrypted with a KMS key that the control plane's role may not use.
  - >-
    The volume is attached, but under a device name that this image or kOps release does not recognise, such as NVMe.
solutions:
  - where: issue
    clouds: [aws]
    text: >-
      Run `aws ec2 describe-volumes --filters Name=tag:KubernetesCluster,Values={cluster} --query
      'Volumes[].[VolumeId,AvailabilityZone,State,Attachments[0].InstanceId]'`.
  - where: issue
    text: >-
      On the machine, run `lsblk` to see whether the volume has appeared, and `sudo tail -n 100 /var/log/etcd.log` for
      the cloud's error.
  - where: ci
    text: Read `etcd.log` in the control-plane machine's folder of the `kops toolbox dump` artifacts.
needs: [manifest]
links:
  - title: etcd volume encryption
    url: https://kops.sigs.k8s.io/operations/etcd_backup_restore_encryption/#etcd-volume-encryption
examples:
  match:
    - 'I0301 10:00:00.000000 3100 volumes.go:412] Waiting for volume "vol-0a1b2c3d4e5f60718" to be attached (currently "attaching")'
    - 'I0301 10:00:00.000000 3100 boot.go:49] waiting for volumes'
