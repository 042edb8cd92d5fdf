slug: s3-bucket-not-found
title: The S3 bucket does not exist
errorMessage: 'NoSuchBucket: The specified bucket does not exist'
otherMessages:
  - 'api error NoSuchBucket:'
  - 's3://%vNoSuchBucket:'
  - 'StatusCode: 404%vNoSuchBucket:'
  - 'getting location for bucket %q%vStatusCode: 404'
area: state-store
documentation: The store knows no bucket of that name.
commonSituations:
  - products: [kops]
    text: kOps does not create the buckets for its state or for OIDC discovery.
  - The name is mistyped, or the bucket was never created.
  - The bucket is at another provider, and `S3_ENDPOINT` is unset or names another of its regions.
solutions:
  - Compare the name with the output of `aws s3 ls`.
  - products: [kops]
    clouds: [aws]
    warning: 'A running cluster needs its own state store: in an empty one it would get new CAs.'
    text: For a new cluster, create it with `aws s3 mb s3://<bucket> --region <region>`.
  - products: [kops]
    text: >-
      For a store other than AWS, export `S3_ENDPOINT`, `S3_REGION`, `S3_ACCESS_KEY_ID` and `S3_SECRET_ACCESS_KEY`.
links:
  - title: Creating the state store
    url: https://kops.sigs.k8s.io/getting_started/aws/#cluster-state-store
examples:
  match:
    - 'error reading state store: error listing s3://example-state: NoSuchBucket: The specified bucket does not exist'
    - 'error listing s3://example-state: operation error S3: ListObjectsV2, https response error StatusCode: 404, RequestID: A1, HostID: B2, NoSuchBucket: '
    - 'getting location for bucket "example-state": operation error S3: HeadBucket, https response error StatusCode: 404, RequestID: A1, HostID: B2, NotFound: '
  noMatch:
    - 'NoSuchBucketPolicy: The bucket policy does not exist'
