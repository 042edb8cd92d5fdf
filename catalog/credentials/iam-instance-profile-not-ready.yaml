slug: iam-instance-profile-not-ready
title: EC2 does not see the IAM instance profile yet
errorMessage: IAM instance profile not yet created/propagated
otherMessages:
  - waiting for the IAM Instance Profile to be propagated
  - Invalid IAM Instance Profile name
  - Invalid IamInstanceProfile
area: credentials
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  A new instance profile takes up to a minute or two to reach EC2. If the message lasts longer, the profile is missing
  or cannot be used.
commonSituations:
  - products: [kops]
    text: The instance group's `spec.iam.profile` names a profile that does not exist.
  - The caller lacks `iam:PassRole` for the profile's role.
solutions:
  - >-
    Repeat the command. If it fails again, check that `aws iam get-instance-profile --instance-profile-name <name>`
    shows the profile with a role in it.
links:
  - title: Using existing instance profiles
    url: https://kops.sigs.k8s.io/iam_roles/#use-existing-aws-instance-profiles
filePath: upup/pkg/fi/cloudup/awstasks/autoscalinggroup.go
examples:
  match:
    - 'error running task "LaunchConfiguration/nodes.dev.example.com" (9m58s remaining to succeed): IAM instance profile not yet created/propagated (original error: Invalid IamInstanceProfile: nodes.dev.example.com)'
    - 'Task "AutoscalingGroup/nodes.dev.example.com" not ready: waiting for the IAM Instance Profile to be propagated'
