slug: aws-request-invalid
title: AWS refused a value in the request
errorMessage: 'InvalidParameterValue: '
otherMessages:
  - 'InvalidParameterCombination: '
  - 'InvalidQueryParameter: '
  - 'InvalidConfigurationRequest: '
  - 'MissingParameter: '
  - 'InvalidParameter: %d validation error'
  - 'api error ValidationError: '
  - 'error running task %s: ValidationError: '
unless:
  - fully-formed launch template
  - AutoScalingGroup name not found
  - No active Lifecycle Action
area: cloud
generic: true
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: This is not about permissions. The words after the error's code name the parameter and the rule that it breaks.
solutions:
  - products: [kops]
    text: If you set that value, in the cluster or an instance group, correct it.
  - products: [kops]
    text: 'If kOps chose the value, this is a bug: try the latest patch release.'
  - For a call that changes something, CloudTrail's event history in that region has the whole request.
examples:
  match:
    - 'error creating SecurityGroupIngress: InvalidParameterValue: CIDR block 192.0.2.1 is malformed'
    - 'error running task "AutoscalingGroup/nodes.dev.example.com" (9m56s remaining to succeed): error creating AutoscalingGroup: InvalidQueryParameter: Incompatible launch template'
  noMatch:
    - 'ValidationError: 1 validation error for Settings'
