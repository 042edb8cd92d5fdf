slug: ebs-attachment-limit
title: The instance can take no more volumes
errorMessage: AttachmentLimitExceeded
otherMessages:
  - Attachment limit exceeded for volume
area: control-plane
clouds: [aws]
documentation: >-
  The scheduler counted on a free slot, and EC2 has none. On most Nitro instances, volumes share their slots with network
  interfaces.
commonSituations:
  - The VPC CNI, or Cilium in ENI mode, added interfaces after the EBS driver had reported the node's limit.
solutions:
  - products: [kops]
    versions: '>=1.21'
    text: >-
      Set `spec.cloudConfig.awsEBSCSIDriver.volumeAttachLimit` low enough to leave room for the interfaces. It holds for
      all nodes.
    applies: update
links:
  - title: Volume limits of EC2 instances
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/volume_limits.html
examples:
  match:
    - 'rpc error: code = ResourceExhausted desc = Attachment limit exceeded for volume "vol-0abc" on node "i-0abc"'
    - 'api error AttachmentLimitExceeded: You may attach up to 27 devices for this instance type.'
