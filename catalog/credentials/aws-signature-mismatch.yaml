slug: aws-signature-mismatch
title: The request's signature does not match the secret key
errorMessage: SignatureDoesNotMatch
otherMessages:
  - The request signature we calculated does not match
unless:
  - Signature expired
  - Signature not yet current
area: credentials
documentation: >-
  The service knows the access key, but the request was signed with another secret or was changed on the way.
commonSituations:
  - The secret was cut short, has a stray space or line break, or belongs to another key.
  - For an S3-compatible store, `S3_REGION` or `S3_ENDPOINT` is not the bucket's.
  - A proxy rewrites the request's headers.
solutions:
  - >-
    Set the secret again, in single quotes, and test it with `aws sts get-caller-identity`. For an S3-compatible
    store, test with `aws s3 ls --endpoint-url <endpoint>`.
examples:
  match:
    - 'error fetching s3://example-state/dev.example.com/config: SignatureDoesNotMatch: The request signature we calculated does not match the signature you provided.'
