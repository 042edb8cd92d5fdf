slug: state-store-invalid
title: The state store is not a bucket address that kOps can use
errorMessage: 'State Store: Invalid value: %q'
captures: [store]
otherMessages:
  - Unable to read state store
  - State store %q is not cloud-reachable
  - path is not cluster readable
  - 'unknown / unhandled path type: %q'
  - 'invalid s3 path: %q'
  - 'invalid google cloud storage path: %q'
  - message: s3://%vInvalidBucketName
    captures: []
unless:
  - State store "" is
area: state-store
products: [kops]
documentation: >-
  The cluster's machines read their configuration from the state store, so it must be a bucket with a scheme that
  kOps knows. A value without a scheme is taken for a local folder.
commonSituations:
  - 'The scheme is missing or mistyped: `my-bucket`, `s3:/my-bucket` or an `https://` address.'
  - The bucket's name came from an empty variable, leaving only `s3://`.
  - '`spec.configBase` in the manifest is a local path or a leftover from a template.'
solutions:
  - >-
    Set `KOPS_STATE_STORE` or `--state` to `s3://<bucket>`, or to the like for your store (`gs://`, `do://`,
    `swift://`).
  - warning: For a running cluster, that must be where its files already are.
    text: If the manifest has `spec.configBase`, make it that address followed by `/{cluster}`.
needs: [commands]
links:
  - title: Supported state stores
    url: https://kops.sigs.k8s.io/state/
filePath: cmd/kops/util/factory.go
examples:
  match:
    - 'State Store: Invalid value: "example-state": Unable to read state store.'
    - 'State store "example-state" is not cloud-reachable - please use an S3 bucket'
    - 'ConfigBase path is not cluster readable: /home/dev/state/dev.example.com'
    - 'error building path for "https://example-state": unknown / unhandled path type: "https://example-state"'
    - 'error building path for "s3://": invalid s3 path: "s3://"'
