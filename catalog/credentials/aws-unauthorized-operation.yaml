slug: aws-unauthorized-operation
title: IAM does not allow an EC2 operation that is needed
errorMessage: 'UnauthorizedOperation: You are not authorized'
otherMessages:
  - (UnauthorizedOperation) when calling
  - You are not authorized to use launch template
  - message: (UnauthorizedOperation) when calling the %s operation
    captures: [operation]
  - message: 'operation error EC2: %s, %vUnauthorizedOperation: You are not authorized'
    captures: [operation, _]
  - message: 'error creating %s: UnauthorizedOperation: You are not authorized'
    captures: [operation]
unless:
  - 'is not authorized to perform:'
area: credentials
distinguishedBy: [operation]
clouds: [aws]
documentation: >-
  The credentials are valid, but EC2 refused the call. The text before the error says what was being done.
commonSituations:
  - >-
    The user or role lacks the EC2 or VPC action, such as `ec2:DescribeRegions` or `ec2:CreateRouteTable`.
  - A service control policy or a condition limits regions, machine types or tags.
  - For a launch template, the caller lacks `ec2:RunInstances`, `ec2:CreateTags` or `iam:PassRole`.
solutions:
  - text: Run `aws sts get-caller-identity` to see who is calling, and grant that identity the action.
    printedBy:
      - shell
  - text: >-
      Grant the action to the role of the machine or the service account; on kOps, through `spec.additionalPolicies`. If
      one of kOps's own components needs it, that is a bug in kOps.
    printedBy:
      - machine
      - pod
  - >-
    If the error holds an encoded message, `aws sts decode-authorization-message --encoded-message <message>` names
    the action and the policy.
  - products: [kops]
    text: >-
      In a network that someone else manages, give the subnets' `id` in the spec with `egress: External`, so that kOps
      leaves routing alone.
links:
  - title: Permissions for running kOps
    url: https://kops.sigs.k8s.io/getting_started/aws/#setup-iam-user
examples:
  match:
    - 'error creating RouteTable: UnauthorizedOperation: You are not authorized to perform this operation.'
    - 'error creating AutoScalingGroup: AccessDenied: You are not authorized to use launch template: nodes.dev.example.com'
