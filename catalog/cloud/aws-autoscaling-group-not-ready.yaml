slug: aws-autoscaling-group-not-ready
title: The Auto Scaling group does not exist, or not yet
errorMessage: waiting for ASG to become ready
otherMessages:
  - AutoScalingGroup name not found
area: cloud
role: symptom
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  A warm pool or a lifecycle hook can be set only once its group exists, and kOps retries until then. If the
  message lasts, the group could not be created, or was deleted.
solutions:
  - Look further up for the error of the `AutoscalingGroup` or `LaunchTemplate` task of the same name.
  - products: [kops]
    text: Run `kops update cluster --name {cluster}` to see whether the group is still to be created.
needs: [manifest]
filePath: upup/pkg/fi/cloudup/awstasks/warmpool.go
examples:
  match:
    - 'Task "WarmPool/nodes.dev.example.com" not ready: waiting for ASG to become ready'
    - 'error creating ASG Lifecycle Hook: ValidationError: AutoScalingGroup name not found - nodes.dev.example.com'
