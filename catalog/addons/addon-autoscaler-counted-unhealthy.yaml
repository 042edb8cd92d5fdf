slug: addon-autoscaler-counted-unhealthy
title: An addon with a HorizontalPodAutoscaler never counts as applied
errorMessage: 'status.conditions indicates object HorizontalPodAutoscaler.autoscaling:%s is not ready'
area: addons
products: [kops]
bug:
  introducedIn: '1.25'
  fixedIn: [1.28.2, 1.29.0-alpha.3]
  pullRequests: [16167]
  otherCause: The control plane runs an older addon manager until its machines are replaced.
documentation: >-
  The addon manager took any condition that is `False` as a failure, but a healthy autoscaler has `ScalingLimited:
  False`. It applies the addon again without end.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: rolling-update
examples:
  match:
    - 'status.conditions indicates object HorizontalPodAutoscaler.autoscaling:ingress/controller is not ready: {"reason":"DesiredWithinRange","status":"False","type":"ScalingLimited"}'
  noMatch:
    - 'status.conditions indicates object Deployment.apps:kube-system/coredns is not ready: {"status":"False","type":"Available"}'
