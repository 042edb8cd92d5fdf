slug: gce-bucket-scope-too-narrow
title: kOps is not allowed to read a bucket's policy on GCE
errorMessage: 'checking if bucket was public: googleapi: Error 403: Access denied.'
area: cloud
products: [kops]
clouds: [gce]
versions: <1.29.0
bug:
  fixedIn: [1.29.0-beta.1]
  pullRequests: [16355]
  otherCause: >-
    An account that may not read the bucket's IAM policy gets this error.
documentation: >-
  Reading the discovery bucket's IAM policy can need the full-control scope, and kOps asked only for read and write.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Check that the account has `storage.buckets.getIamPolicy` on that bucket.
examples:
  match:
    - 'Error: error building tasks: checking if bucket was public: googleapi: Error 403: Access denied., forbidden'
  noMatch:
    - 'checking if bucket was public: googleapi: Error 403: deploy@example.com does not have storage.buckets.getIamPolicy access'
