slug: aws-action-denied
title: IAM does not allow an action that is needed
errorMessage: 'is not authorized to perform: %s'
captures: [action]
unless:
  - 'perform: kms:Decrypt'
  - 'perform: kms:GenerateDataKey'
  - 'perform: sts:AssumeRole'
  - service control policy
  - public-read
area: credentials
symptomOf: [s3-access-denied]
distinguishedBy: [action]
documentation: The credentials are valid, but no policy lets them call `{action}`, or one forbids it.
commonSituations:
  - products: [kops]
    text: >-
      The user who runs kOps lacks one of the documented policies. Those for SQS and EventBridge are often missed.
  - products: [kops]
    text: >-
      The identity is a machine's or an addon's role, and the policy that kOps wrote for it lacks the action.
  - A permissions boundary or a condition on tags or regions narrows the policy.
solutions:
  - Allow `{action}` for the user or role that the error names.
  - products: [kops]
    text: >-
      For a machine's role (`masters.` or `nodes.` and the cluster's name), add it to `spec.additionalPolicies`; kOps
      undoes edits to its own policies. If one of its own addons needs the action, that is a bug in kOps, so try the
      latest patch release too.
    applies: update
links:
  - title: Permissions for running kOps
    url: https://kops.sigs.k8s.io/getting_started/aws/#setup-iam-user
  - title: Adding policies to instance roles
    url: https://kops.sigs.k8s.io/iam_roles/#adding-additional-policies
examples:
  match:
    - 'error listing EventBridge rules: AccessDeniedException: User: arn:aws:iam::111122223333:user/kops is not authorized to perform: events:ListRules on resource: arn:aws:events:us-east-1:111122223333:rule/*'
    - 'api error UnauthorizedOperation: You are not authorized to perform this operation. User: arn:aws:sts::111122223333:assumed-role/masters.dev.example.com/i-0a1b is not authorized to perform: ec2:DescribeAvailabilityZones because no identity-based policy allows it'
