slug: s3-write-rejected
title: The object store rejects an option of the upload
errorMessage: error writing s3://%vInvalidArgument
otherMessages:
  - error writing s3://%vNotImplemented
  - error writing %vXAmzContentSHA256Mismatch
  - 'S3: PutObject%vapi error InvalidArgument'
area: state-store
products: [kops]
documentation: >-
  kOps asks for server-side encryption when it writes to an `s3://` address, and recent AWS SDKs add checksums. Many
  S3-compatible stores accept neither.
commonSituations:
  - The store is not AWS S3, but is addressed as `s3://`.
  - '`KOPS_STATE_S3_ACL` holds a value that the store does not know.'
solutions:
  - clouds: [hetzner]
    text: >-
      Address the bucket as `hos://<bucket>`, or as `do://<bucket>` if your kOps does not know that scheme.
  - warning: kOps then no longer asks for encryption of the cluster's keys at rest, so turn it on at the store.
    text: >-
      For another S3-compatible store, address the bucket as `do://<bucket>`, which uses the same `S3_*` variables and
      asks for no encryption.
  - If the error is about a checksum, export `AWS_REQUEST_CHECKSUM_CALCULATION=when_required`.
links:
  - title: S3-compatible stores
    url: https://kops.sigs.k8s.io/state/#custom-s3-compatible-store
filePath: util/pkg/vfs/s3fs.go
examples:
  match:
    - 'error writing s3://example-state/dev.example.com/config: operation error S3: PutObject, https response error StatusCode: 400, api error InvalidArgument: UnknownError'
    - 'error writing s3://example-state/dev.example.com/config: InvalidArgument: '
    - 'error writing s3://example-state/dev.example.com/config: NotImplemented: Server side encryption specified but KMS is not configured'
    - 'operation error S3: PutObject, https response error StatusCode: 400, api error InvalidArgument: UnknownError'
