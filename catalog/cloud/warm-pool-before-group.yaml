slug: warm-pool-before-group
title: kOps gave up waiting for the Auto Scaling group of a warm pool
errorMessage: 'deadline exceeded executing task WarmPool/%s waiting for ASG to become ready'
area: cloud
deterministic: true
products: [kops]
clouds: [aws]
versions: <1.28.0
bug:
  introducedIn: 1.25.4
  fixedIn: [1.27.1, 1.28.0-alpha.2]
  pullRequests: [15722]
  otherCause: >-
    The warm pool also waits for a group that cannot be created. Look for an error of an `AutoscalingGroup` or
    `LaunchTemplate` task above this one.
documentation: The two tasks ran in the wrong order, so a new instance group with a `warmPool` could not be created.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - text: Or create the group without `warmPool`, and add it afterwards.
    applies: update
examples:
  match:
    - 'Error: error running tasks: deadline exceeded executing task WarmPool/nodes.example.com. Example error: waiting for ASG to become ready'
  noMatch:
    - 'Task "WarmPool/nodes.example.com" not ready: waiting for ASG to become ready'
