slug: aws-user-data-too-large
title: The machines' user data is over EC2's limit of 16 KB
errorMessage: User data is limited to 16384 bytes
otherMessages:
  - at 'userData' failed to satisfy constraint
  - expected length of user_data to be in the range
area: cloud
deterministic: true
clouds: [aws]
documentation: The start-up script and everything added to it must fit in 16 KB.
solutions:
  - products: [kops]
    text: 'Set `spec.compressUserData: true` on the instance group.'
    applies: update
  - products: [kops]
    text: >-
      Shorten `spec.additionalUserData`: have it download long scripts, or move files to `spec.fileAssets`.
  - products: [eks, kubeadm]
    text: Have the user data download long scripts instead of holding them.
links:
  - title: Compressing user data
    url: https://kops.sigs.k8s.io/instance_groups/#compressuserdata
examples:
  match:
    - 'error creating LaunchTemplate: InvalidUserData.Malformed: User data is limited to 16384 bytes'
