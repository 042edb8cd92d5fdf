slug: s3-bucket-location-unknown
title: kOps cannot find the S3 bucket, or may not look at it
errorMessage: Could not retrieve location for AWS bucket %s
captures: [bucket]
otherMessages:
  - HeadBucket on %q did not return a bucket region
  - 'getting location for bucket %q%vStatusCode: 403'
area: state-store
products: [kops]
documentation: >-
  kOps asks S3 which region `{bucket}` is in before it reads anything, and got no answer that it could use.
commonSituations:
  - The bucket does not exist, or its name is mistyped.
  - The credentials are another account's or profile's, or may not list the bucket.
  - versions: <1.36
    text: The credentials lack `s3:GetBucketLocation`, which kOps needs before 1.36.
  - The bucket belongs to another account, and its policy does not admit this one.
  - The bucket is at another provider, and `S3_ENDPOINT` is unset.
solutions:
  - versions: '>=1.36'
    text: >-
      Run `aws sts get-caller-identity` and `aws s3api head-bucket --bucket {bucket}` with the same credentials. A 404
      means that there is no such bucket, and a 403 that they may not use it.
    printedBy:
      - shell
  - versions: <1.36
    text: >-
      Run `aws sts get-caller-identity` and `aws s3api get-bucket-location --bucket {bucket}` with the same credentials.
      The second prints the reason that kOps hides.
    printedBy:
      - shell
  - >-
    For a bucket in another account, grant the cluster's account access in the bucket's policy. The machines need it
    too.
  - In GovCloud or China, set `AWS_REGION` to the bucket's region.
links:
  - title: Sharing a state store between accounts
    url: https://kops.sigs.k8s.io/state/#cross-account-state-store
filePath: util/pkg/vfs/s3context.go
examples:
  match:
    - 'error reading s3://example-state/dev.example.com/config: Could not retrieve location for AWS bucket example-state'
    - 'getting location for bucket "example-state": operation error S3: HeadBucket, https response error StatusCode: 403, RequestID: A1, HostID: B2, api error Forbidden: Forbidden'
