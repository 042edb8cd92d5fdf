slug: s3-access-denied
title: S3 denied access to the cluster's files
errorMessage: error reading s3://%s/%vAccessDenied
captures: [bucket]
otherMessages:
  - error fetching s3://%s/%vAccessDenied
  - error writing s3://%s/%vAccessDenied
  - message: error listing s3://%vAccessDenied
    captures: []
  - error deleting s3://%s/%vAccessDenied
  - 'error getting location for S3 bucket %q: AccessDenied'
  - error listing all versions of file s3://%s/%vAccessDenied
unless:
  - public-read
  - 'perform: kms:'
area: state-store
products: [kops]
documentation: >-
  The credentials are valid, but IAM or the bucket's policy does not allow the request. If nodeup or a pod printed
  this, it is the machine's role that was refused.
commonSituations:
  - text: >-
      The bucket's policy does not admit the machine's role, or that role is your own and lacks what kOps would have
      given it.
    printedBy:
      - machine
      - pod
  - text: The shell uses another profile or account than the bucket's, or the name belongs to someone else's bucket.
    printedBy:
      - shell
  - The policy covers the bucket but not its objects, or the other way round.
  - The bucket is encrypted with a KMS key that the caller may not use.
  - Another account wrote the objects and still owns them.
solutions:
  - text: Run `aws sts get-caller-identity`, then `aws s3 ls s3://{bucket}` with the same credentials.
    printedBy:
      - shell
  - warning: Whoever can read a state store can administer its clusters, so do not give this to the workers' role.
    text: >-
      Allow that identity to list the bucket (`arn:aws:s3:::{bucket}`) and to read, write and delete its objects
      (`arn:aws:s3:::{bucket}/*`).
    printedBy:
      - shell
  - text: >-
      Check that the bucket's policy and its KMS key admit the machine's role. If kOps manages that role and nothing
      denies it, this is a bug in kOps.
    printedBy:
      - machine
      - pod
  - For a bucket in another account, export `KOPS_STATE_S3_ACL=bucket-owner-full-control`.
links:
  - title: Sharing a state store between accounts
    url: https://kops.sigs.k8s.io/state/#cross-account-state-store
filePath: util/pkg/vfs/s3fs.go
examples:
  match:
    - 'error fetching s3://example-state/dev.example.com/config: AccessDenied: Access Denied'
    - 'error writing s3://example-state/dev.example.com/config: operation error S3: PutObject, https response error StatusCode: 403, RequestID: A1, api error AccessDenied: Access Denied'
    - 'error reading state store: error listing s3://example-state: AccessDenied: Access Denied'
