slug: ebs-snapshot-restore-denied
title: The role that kOps made for the EBS CSI driver lacks a permission
errorMessage: 'assumed-role/ebs-csi-controller-sa.kube-system.sa.%s is not authorized to perform: ec2:CreateVolume on resource: %s:snapshot/'
otherMessages:
  - 'assumed-role/masters.%s is not authorized to perform: ec2:CreateVolume on resource: %s:snapshot/'
area: credentials
products: [kops]
clouds: [aws]
versions: <1.35.0
bug:
  fixedIn: [1.34.1, 1.35.0-alpha.1]
  pullRequests: [17757]
  otherCause: >-
    kOps grants this only where `snapshotController` is enabled, and for snapshots with the cluster's tag. A permissions
    boundary can withhold it too.
documentation: >-
  Restoring a volume now needs `ec2:CreateVolume` on the snapshot too. kOps grants it where `snapshotController` is
  enabled, for snapshots with the cluster's tag.
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/ebs-csi-controller-sa.kube-system.sa.example.com/1700000000 is not authorized to perform: ec2:CreateVolume on resource: arn:aws:ec2:us-east-1::snapshot/snap-0abc'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: ec2:CreateVolume'
