slug: s3-acls-disabled
title: The bucket has ACLs turned off, but a file was written with one
errorMessage: AccessControlListNotSupported
otherMessages:
  - The bucket does not allow ACLs
area: state-store
documentation: >-
  New S3 buckets reject object ACLs. kOps sets `public-read` on the OIDC discovery documents unless the bucket's
  policy already makes them public.
commonSituations:
  - >-
    `--discovery-store` or `spec.serviceAccountIssuerDiscovery.discoveryStore` names a private bucket, often the
    state store.
  - '`KOPS_STATE_S3_ACL` is set, so every file gets an ACL.'
solutions:
  - products: [kops]
    text: >-
      Give the discovery documents a bucket of their own, made with `aws s3api create-bucket --bucket <bucket>
      --object-ownership BucketOwnerPreferred`, and turn off its Block Public Access.
    warning: "Never open up the state store's bucket: it holds the cluster's private keys."
  - >-
    Where the files need not be public, stop asking for an ACL: unset `KOPS_STATE_S3_ACL`, or drop `--acl` from the
    upload.
links:
  - title: Creating the OIDC store
    url: https://kops.sigs.k8s.io/getting_started/aws/#cluster-oidc-store
examples:
  match:
    - 'error writing s3://example-oidc/openid/v1/jwks (with ACL="public-read"): operation error S3: PutObject, https response error StatusCode: 400, api error AccessControlListNotSupported: The bucket does not allow ACLs'
    - 'Error: uploading object to S3 bucket (example-oidc): The bucket does not allow ACLs'
