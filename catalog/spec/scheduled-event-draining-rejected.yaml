slug: scheduled-event-draining-rejected
title: This kOps rejects turning off draining for scheduled events
errorMessage: 'Forbidden: scheduled event draining cannot be disabled in Queue Processor mode'
area: spec
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.36.0-alpha.1]
  pullRequests: [18339]
documentation: >-
  The node termination handler reads a queue by default, and in that mode kOps refused `enableScheduledEventDraining:
  false`.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - text: Or remove `enableScheduledEventDraining` from `nodeTerminationHandler`.
    warning: Nodes are then drained when AWS schedules maintenance for them.
examples:
  match:
    - 'spec.cloudProvider.aws.nodeTerminationHandler.enableScheduledEventDraining: Forbidden: scheduled event draining cannot be disabled in Queue Processor mode'
  noMatch:
    - 'spec.cloudProvider.aws.nodeTerminationHandler.enableSpotInterruptionDraining: Forbidden: spot interruption draining cannot be disabled in Queue Processor mode'
