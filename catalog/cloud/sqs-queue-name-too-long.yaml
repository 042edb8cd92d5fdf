slug: sqs-queue-name-too-long
title: kOps makes a queue's name that is too long for SQS
errorMessage: 'error creating SQS queue: %s1 to 80 in length'
area: cloud
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.34.3, 1.35.0-beta.1]
  pullRequests: [17877]
documentation: >-
  The node termination handler's queue is named after the cluster, and kOps did not shorten that to 80 characters.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or use a shorter cluster name.
examples:
  match:
    - 'error creating SQS queue: operation error SQS: CreateQueue, https response error StatusCode: 400, api error InvalidParameterValue: Can only include alphanumeric characters, hyphens, or underscores. 1 to 80 in length'
  noMatch:
    - 'error creating SQS queue: operation error SQS: CreateQueue, api error AWS.SimpleQueueService.QueueDeletedRecently'
