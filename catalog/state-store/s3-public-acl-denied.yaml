slug: s3-public-acl-denied
title: S3 refused to make a file public
errorMessage: '(with ACL="public-read"): %vAccessDenied'
area: state-store
products: [kops]
documentation: >-
  For IAM roles for service accounts, AWS STS must be able to read the cluster's OIDC documents, so kOps uploads
  them with the `public-read` ACL.
commonSituations:
  - Block Public Access is on for the bucket or for the whole account, as it is by default.
  - The caller lacks `s3:PutObjectAcl`.
solutions:
  - warning: This makes the bucket public. Never do it to the state store, which holds the cluster's private keys.
    text: >-
      If the discovery documents have a bucket of their own, give it a bucket policy that lets everyone call
      `s3:GetObject`; kOps 1.26 and later then set no ACL. Block Public Access must allow a public policy on that
      bucket.
  - warning: >-
      On a running cluster, moving `discoveryStore` changes the issuer and breaks every pod's token; follow the
      migration guide instead.
    text: >-
      If they share the state store's bucket, point `spec.serviceAccountIssuerDiscovery.discoveryStore` at a separate
      one.
    applies: update
  - warning: Lifting Block Public Access for the account removes that protection from all of its buckets.
    text: If the account blocks public access, ask its owner, or keep that bucket in another account.
  - >-
    If you do not use IAM roles for service accounts, leave out `--discovery-store` when you create the cluster.
links:
  - title: Creating the OIDC store
    url: https://kops.sigs.k8s.io/getting_started/aws/#cluster-oidc-store
  - title: Service account issuer migration
    url: https://kops.sigs.k8s.io/operations/service_account_issuer_migration/
filePath: util/pkg/vfs/s3fs.go
examples:
  match:
    - 'error writing s3://example-oidc/openid/v1/jwks (with ACL="public-read"): AccessDenied: Access Denied'
    - 'error writing s3://example-oidc/openid/v1/jwks (with ACL="public-read"): operation error S3: PutObject, https response error StatusCode: 403, api error AccessDenied: User: arn:aws:iam::111122223333:user/kops is not authorized to perform: s3:PutObject on resource'
