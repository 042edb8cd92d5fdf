slug: aws-throttled
title: AWS is throttling the account's API requests
errorMessage: 'Throttling: Rate exceeded'
otherMessages:
  - 'ThrottlingException: Rate exceeded'
  - RequestLimitExceeded
  - failed to get rate limit token, retry quota exceeded
  - PriorRequestNotComplete
area: quota
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
infrastructure: true
documentation: >-
  Everything in an account shares its request rates, and those of IAM and Route 53 hold across regions. Clients
  back off and retry, so this matters only when it goes on until they give up.
commonSituations:
  - Several clusters are being created or deleted at once.
  - A controller, such as external-dns or an autoscaler, polls too often or is in a crash loop.
solutions:
  - Run the command again when the account is quieter.
  - >-
    Find the busiest caller with `aws cloudtrail lookup-events --max-items 200 --query
    'Events[].[Username,EventName]' --output text`.
  - where: ci
    text: >-
      Limit how many jobs run at once with `max-parallel` or a `concurrency` group, or spread them over accounts.
examples:
  match:
    - 'error listing IAM roles: Throttling: Rate exceeded'
    - 'operation error EC2: DescribeInstances, exceeded maximum number of attempts, 13, api error RequestLimitExceeded: Request limit exceeded.'
  noMatch:
    - 'API rate limit exceeded for installation ID 1234'
