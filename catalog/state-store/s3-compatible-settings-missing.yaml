slug: s3-compatible-settings-missing
title: A setting for the S3-compatible store is missing
errorMessage: '%s cannot be empty when S3_ENDPOINT is not empty'
captures: [variable]
otherMessages:
  - required S3_ENDPOINT env var
area: state-store
distinguishedBy: [variable]
products: [kops]
documentation: >-
  A store other than AWS S3 is configured through `S3_*` variables, and kOps needs the endpoint and both keys.
  Once `S3_ENDPOINT` is set, the `AWS_*` credentials are not used for it.
solutions:
  - >-
    Export `S3_ENDPOINT`, `S3_REGION`, `S3_ACCESS_KEY_ID` and `S3_SECRET_ACCESS_KEY`. Keep them set for `kops update
    cluster`, which hands them to the machines.
  - text: If the bucket is on AWS, run `unset S3_ENDPOINT`.
    printedBy:
      - shell
links:
  - title: S3-compatible stores
    url: https://kops.sigs.k8s.io/state/#custom-s3-compatible-store
filePath: util/pkg/vfs/s3context.go
examples:
  match:
    - 'error reading state store: S3_ACCESS_KEY_ID cannot be empty when S3_ENDPOINT is not empty'
    - 'error building path for "do://example-state": required S3_ENDPOINT env var for path: "do://example-state"'
