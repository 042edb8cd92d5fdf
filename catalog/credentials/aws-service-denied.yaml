slug: aws-service-denied
title: IAM does not allow the use of an AWS service
errorMessage: 'Access to the resource %s is denied'
captures: [endpoint]
area: credentials
distinguishedBy: [endpoint]
documentation: >-
  The credentials are valid, but no policy lets them use `{endpoint}`. SQS refuses in these words, and names no action.
commonSituations:
  - products: [kops]
    text: >-
      The user who runs kOps lacks the policy for SQS. From 1.21, kOps looks for queues whenever it deletes a cluster,
      even one that has none.
solutions:
  - Allow that service's actions for the user or role that ran the command.
links:
  - title: Permissions for running kOps
    url: https://kops.sigs.k8s.io/getting_started/aws/#setup-iam-user
examples:
  match:
    - 'error listing SQS queues: AccessDenied: Access to the resource https://sqs.eu-west-1.amazonaws.com/ is denied.'
