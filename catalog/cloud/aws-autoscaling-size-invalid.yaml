slug: aws-autoscaling-size-invalid
title: The Auto Scaling group's sizes contradict each other
errorMessage: Desired capacity:%d must be between the specified min size
otherMessages:
  - Max bound, %d, must be greater than or equal to min bound
area: cloud
clouds: [aws]
documentation: A group's minimum cannot be above its maximum, and its desired size must lie between them.
solutions:
  - products: [kops]
    text: >-
      Set both `spec.minSize` and `spec.maxSize` with `kops edit instancegroup <group> --name {cluster}`, then update
      the cluster.
  - >-
    See the sizes that AWS has with `aws autoscaling describe-auto-scaling-groups --auto-scaling-group-names
    <name>`.
examples:
  match:
    - 'ValidationError: Max bound, 2, must be greater than or equal to min bound, 3'
    - 'ValidationError: Desired capacity:5 must be between the specified min size:1 and max size:3'
