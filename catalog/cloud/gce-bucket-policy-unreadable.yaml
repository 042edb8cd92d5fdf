slug: gce-bucket-policy-unreadable
title: kOps may not read the discovery bucket's IAM policy
errorMessage: 'checking if bucket was public: googleapi: Error 403'
area: cloud
products: [kops]
documentation: >-
  kOps checks whether the bucket for service account discovery is public, which takes `storage.buckets.getIamPolicy`.
commonSituations:
  - versions: <1.29
    text: >-
      Before 1.29, kOps asked for too narrow a scope, which fails when the bucket is in another project than the
      account.
solutions:
  - versions: <1.29
    text: Use kOps 1.29 or later.
  - >-
    Run `gcloud storage buckets get-iam-policy gs://<bucket>` as the same account. If that fails too, grant it
    `roles/storage.admin` on the bucket.
filePath: pkg/model/issuerdiscovery.go
examples:
  match:
    - 'Error: error building tasks: checking if bucket was public: googleapi: Error 403: Forbidden'
