slug: s3-wrong-region
title: The request went to another region than the bucket's
errorMessage: BucketRegionError
otherMessages:
  - 'AuthorizationHeaderMalformed: %vthe region %s is wrong'
  - 'PermanentRedirect: The bucket you are attempting to access'
  - IllegalLocationConstraintException
area: state-store
documentation: S3 accepts requests for a bucket only at its own region's endpoint, signed for that region.
commonSituations:
  - '`S3_ENDPOINT` or `S3_REGION` is left over from another store, or the two disagree.'
  - The bucket was just deleted and made again in another region.
  - '`aws s3api create-bucket` ran outside `us-east-1` without a location constraint.'
solutions:
  - Find the region with `aws s3api get-bucket-location --bucket <bucket>`, and set `AWS_REGION` to it.
  - products: [kops]
    text: >-
      For a bucket on AWS, run `unset S3_ENDPOINT S3_REGION`. For another store, set both to the bucket's region.
  - When creating a bucket, add `--create-bucket-configuration LocationConstraint=<region>`.
links:
  - title: S3 state stores
    url: https://kops.sigs.k8s.io/state/#s3-state-store
examples:
  match:
    - "error fetching s3://example-state/dev.example.com/config: BucketRegionError: incorrect region, the bucket is not in 'us-east-1' region"
    - "AuthorizationHeaderMalformed: The authorization header is malformed; the region 'us-east-1' is wrong; expecting 'eu-west-1'"
    - 'api error PermanentRedirect: The bucket you are attempting to access must be addressed using the specified endpoint.'
    - 'An error occurred (IllegalLocationConstraintException) when calling the CreateBucket operation'
