slug: s3-bucket-acl-at-creation
title: A bucket cannot be created with a public ACL
errorMessage: InvalidBucketAclWithObjectOwnership
otherMessages:
  - InvalidBucketAclWithBlockPublicAccessError
area: state-store
clouds: [aws]
documentation: Since April 2023, a new S3 bucket has ACLs turned off and public access blocked.
commonSituations:
  - products: [kops]
    text: The OIDC store is being created as older guides show, with its ACL in the same command.
solutions:
  - Create the bucket without an ACL. If it will need one, pass `--object-ownership BucketOwnerPreferred`.
  - products: [kops]
    warning: This makes the bucket public. Never do it to the state store, which holds the cluster's private keys.
    text: >-
      For the OIDC store, then lift the bucket's block with `aws s3api put-public-access-block`, and set the ACL with
      `aws s3api put-bucket-acl`.
links:
  - title: Creating the OIDC store
    url: https://kops.sigs.k8s.io/getting_started/aws/#cluster-oidc-store
examples:
  match:
    - "An error occurred (InvalidBucketAclWithObjectOwnership) when calling the CreateBucket operation: Bucket cannot have ACLs set with ObjectOwnership's BucketOwnerEnforced setting"
    - 'An error occurred (InvalidBucketAclWithBlockPublicAccessError) when calling the CreateBucket operation: Bucket cannot have public ACLs set with BlockPublicAccess enabled'
