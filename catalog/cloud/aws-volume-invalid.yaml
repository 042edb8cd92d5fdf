slug: aws-volume-invalid
title: EC2 rejected the volume's size or performance settings
errorMessage: Volume of size %sGB is smaller than snapshot
otherMessages:
  - volumeIops to volumeSize ratio must be lower
  - volumeThroughput to volumeIops ratio must be lower
  - Iops to volume size ratio of %s is too high
  - The parameter iops is not supported for %s volumes
  - The parameter iops must be specified for
area: cloud
clouds: [aws]
documentation: A root volume cannot be smaller than its image, and each volume type has its own rules for IOPS.
solutions:
  - products: [kops]
    text: >-
      Change `spec.rootVolumeSize`, `spec.rootVolumeType` or `spec.rootVolumeIops` on the instance group. For etcd,
      the fields are each member's `volumeSize`, `volumeType` and `volumeIops`.
  - >-
    See the image's size with `aws ec2 describe-images --image-ids <id> --query 'Images[].BlockDeviceMappings'`.
examples:
  match:
    - "You must use a valid fully-formed launch template. Volume of size 8GB is smaller than snapshot 'snap-0a1b2c3d', expect size >= 20GB"
