slug: aws-volume-cannot-shrink
title: An EBS volume can grow, but not shrink
errorMessage: New size cannot be smaller than existing size
area: cloud
products: [kops]
clouds: [aws]
documentation: >-
  kOps resizes an etcd member's volume in place, and EC2 refuses a smaller size. Every update fails until the spec
  matches the volume again.
commonSituations:
  - An etcd member's `volumeSize` was lowered.
  - The volume was enlarged outside kOps, and the spec still has the old size or the default of 20 GB.
solutions:
  - text: >-
      Set each member's `volumeSize` under `spec.etcdClusters` to at least the present size of its volume. Do not delete
      the volumes to get smaller ones: they hold the cluster's state.
    applies: update
filePath: upup/pkg/fi/cloudup/awstasks/ebsvolume.go
examples:
  match:
    - 'error modifying volume: operation error EC2: ModifyVolume, https response error StatusCode: 400, api error InvalidParameterValue: New size cannot be smaller than existing size'
