slug: aws-sdk-retry-notice
title: The AWS SDK is logging its retries
errorMessage: DEBUG max retry attempts exhausted
otherMessages:
  - DEBUG retrying request
  - DEBUG request failed with unretryable error
area: cloud
role: harmless
documentation: >-
  These are debugging lines of the AWS SDK, which also prints them for answers that kOps expects, such as a file
  that does not exist yet. An error that matters is printed again by kOps itself.
examples:
  match:
    - 'SDK 2024/03/01 10:00:00 DEBUG max retry attempts exhausted, max 1'
    - 'SDK 2024/03/01 10:00:00 DEBUG request failed with unretryable error https response error StatusCode: 404, RequestID: A1, NoSuchKey:'
