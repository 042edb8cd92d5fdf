slug: deletion-queue-gone
title: Deletion keeps trying to remove an SQS queue that is already gone
errorMessage: 'error deleting SQS queue %q: AWS.SimpleQueueService.NonExistentQueue'
area: deletion
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.29.0-beta.1]
  pullRequests: [16341]
documentation: >-
  SQS can list a queue for a minute after it is deleted, and kOps took the answer that it is gone for a failure.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or wait a minute and run the same command again, which lists the resources anew.
examples:
  match:
    - 'error deleting SQS queue "https://sqs.us-east-1.amazonaws.com/123456789012/dev-example-com-nth": AWS.SimpleQueueService.NonExistentQueue: The specified queue does not exist for this wsdl version.'
  noMatch:
    - 'error deleting SQS queue "https://sqs.us-east-1.amazonaws.com/123456789012/dev-example-com-nth": AccessDenied: Access to the resource is denied.'
