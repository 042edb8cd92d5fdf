slug: aws-lifecycle-action-missing
title: The machine has no pending lifecycle action to complete
errorMessage: No active Lifecycle Action found with instance ID
area: cloud
clouds: [aws]
documentation: A machine tried to tell Auto Scaling that it is ready or drained, but no hook was waiting for it.
commonSituations:
  - products: [kops]
    text: The warm pool launched the machine before its lifecycle hook existed.
  - The hook timed out first, or the action was completed already.
solutions:
  - >-
    Check the hook and its timeout with `aws autoscaling describe-lifecycle-hooks --auto-scaling-group-name
    <group>`.
  - where: issue
    products: [kops]
    warning: This terminates the machine.
    text: >-
      Once the hook exists, replace the machine with `kops delete instance <id> --name {cluster} --yes`. kOps 1.30 and
      later create the hook first.
links:
  - title: Warm pools
    url: https://kops.sigs.k8s.io/instance_groups/#warmpool-aws-only
examples:
  match:
    - 'failed to complete lifecycle hook "kops-warmpool" for "i-0a1b2c3d": ValidationError: No active Lifecycle Action found with instance ID i-0a1b2c3d'
