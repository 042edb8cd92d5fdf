slug: aws-volume-key-unusable
title: Machines die at launch, usually over the KMS key of their volumes
errorMessage: Client.InvalidKMSKey.InvalidState
otherMessages:
  - 'Client.InternalError: Client error on launch'
area: cloud
clouds: [aws]
documentation: >-
  Auto Scaling encrypts volumes through its own service-linked role. If that role may not use the key, each
  machine is terminated before it boots.
solutions:
  - >-
    Find the key: it is the launch template's, the image's, or the one from `aws ec2 get-ebs-default-kms-key-id`.
  - >-
    Check that it is enabled, and that its policy lets `AWSServiceRoleForAutoScaling` use it and call
    `kms:CreateGrant`.
examples:
  match:
    - 'Instance became unhealthy while waiting for instance to be in InService state. Termination Reason: Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state'
