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
  - >-
    Run `aws s3api get-public-access-block --bucket <bucket>`. `BlockPublicAcls` and `IgnorePublicAcls` must be
    false, there and for the account.
  - text: Point `spec.serviceAccountIssuerDiscovery.discoveryStore` at a separate bucket that may be public.
    warning: "Never open up the state store's bucket: it holds the cluster's private keys."
  - >-
    If you do not use IAM roles for service accounts, leave out `--discovery-store` when you create the cluster.
links:
  - title: Creating the OIDC store
    url: https://kops.sigs.k8s.io/getting_started/aws/#cluster-oidc-store
filePath: util/pkg/vfs/s3fs.go
examples:
  match:
    - 'error writing s3://example-oidc/openid/v1/jwks (with ACL="public-read"): AccessDenied: Access Denied'
    - 'error writing s3://example-oidc/openid/v1/jwks (with ACL="public-read"): operation error S3: PutObject, https response error StatusCode: 403, api error AccessDenied: User: arn:aws:iam::111122223333:user/kops is not authorized to perform: s3:PutObject on resource'
