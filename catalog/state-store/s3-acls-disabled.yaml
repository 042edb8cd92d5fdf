slug: s3-acls-disabled
title: The bucket has ACLs turned off, but a file was written with one
errorMessage: AccessControlListNotSupported
otherMessages:
  - The bucket does not allow ACLs
area: state-store
documentation: New S3 buckets reject object ACLs.
commonSituations:
  - products: [kops]
    text: >-
      `--discovery-store` or `spec.serviceAccountIssuerDiscovery.discoveryStore` names a private bucket, often the state
      store, so kOps sets `public-read` on the OIDC documents.
  - products: [kops]
    text: '`KOPS_STATE_S3_ACL` is set, so every file gets an ACL.'
solutions:
  - products: [kops]
    versions: '>=1.26'
    warning: This makes the bucket public. Never do it to the state store, which holds the cluster's private keys.
    text: >-
      If the discovery documents have a bucket of their own, give it a bucket policy that lets everyone call
      `s3:GetObject`; kOps 1.26 and later then set no ACL. Block Public Access must allow a public policy on that
      bucket.
  - products: [kops]
    versions: <1.26
    warning: This makes the bucket public. Never do it to the state store, which holds the cluster's private keys.
    text: >-
      Before kOps 1.26, that bucket needs ACLs: set its object ownership to `BucketOwnerPreferred`, and let it have
      public ACLs.
  - products: [kops]
    warning: >-
      On a running cluster, moving `discoveryStore` changes the issuer and breaks every pod's token; follow the
      migration guide instead.
    text: >-
      If they share the state store's bucket, point `spec.serviceAccountIssuerDiscovery.discoveryStore` at a separate
      one.
    applies: update
  - >-
    Where the files need not be public, stop asking for an ACL: unset `KOPS_STATE_S3_ACL`, or drop `--acl` from the
    upload.
links:
  - title: Creating the OIDC store
    url: https://kops.sigs.k8s.io/getting_started/aws/#cluster-oidc-store
  - title: Service account issuer migration
    url: https://kops.sigs.k8s.io/operations/service_account_issuer_migration/
examples:
  match:
    - 'error writing s3://example-oidc/openid/v1/jwks (with ACL="public-read"): operation error S3: PutObject, https response error StatusCode: 400, api error AccessControlListNotSupported: The bucket does not allow ACLs'
    - 'Error: uploading object to S3 bucket (example-oidc): The bucket does not allow ACLs'
