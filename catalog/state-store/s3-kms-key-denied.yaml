slug: s3-kms-key-denied
title: The caller may not use the KMS key that encrypts the data
errorMessage: 'is not authorized to perform: kms:Decrypt'
otherMessages:
  - 'is not authorized to perform: kms:GenerateDataKey'
  - The ciphertext refers to a customer master key that does not exist
area: state-store
documentation: >-
  Reading an object that is encrypted with your own KMS key takes `kms:Decrypt` on that key, and writing one takes
  `kms:GenerateDataKey`. Access to the bucket is not enough.
solutions:
  - >-
    Find the key with `aws s3api get-bucket-encryption --bucket <bucket>`, and allow the identity in the error both
    actions in the key's policy.
  - products: [kops]
    text: If that identity is a machine's role, grant them through `spec.additionalPolicies`.
    applies: update
links:
  - title: Adding policies to instance roles
    url: https://kops.sigs.k8s.io/iam_roles/#adding-additional-policies
examples:
  match:
    - 'error fetching s3://example-state/dev.example.com/config: AccessDenied: User: arn:aws:sts::111122223333:assumed-role/masters.dev.example.com/i-0a1b is not authorized to perform: kms:Decrypt on resource: arn:aws:kms:us-east-1:111122223333:key/1234'
