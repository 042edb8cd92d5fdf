slug: aws-launch-configuration-unusable
title: The group depends on a launch configuration that is gone or not allowed
errorMessage: autoscaling Group %q had no LaunchConfiguration
otherMessages:
  - error finding launch template or configuration for autoscaling group
  - Launch configuration name not found
  - The Launch Configuration creation operation is not available
area: cloud
clouds: [aws]
documentation: >-
  Launch configurations are the forerunner of launch templates, and new AWS accounts cannot create them. kOps used
  them by default before 1.19.
commonSituations:
  - >-
    The launch configuration was deleted, or the group was moved to a launch template by hand or by a newer kOps.
solutions:
  - text: Use kOps 1.19 or later, which moves every group to a launch template.
    applies: update
links:
  - title: Release notes of kOps 1.19
    url: https://kops.sigs.k8s.io/releases/1.19-NOTES/
examples:
  match:
    - 'autoscaling Group "nodes.dev.example.com" had no LaunchConfiguration'
    - 'error finding launch template or configuration for autoscaling group: nodes.dev.example.com'
    - 'UnsupportedOperation: The Launch Configuration creation operation is not available in your account. Use launch templates to create configuration templates for your Auto Scaling groups.'
