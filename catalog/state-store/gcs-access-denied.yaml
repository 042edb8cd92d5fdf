slug: gcs-access-denied
title: Google Cloud Storage denied access to the bucket
errorMessage: does not have storage.objects.%s access
captures: [permission]
otherMessages:
  - does not have storage.buckets.%s access
  - message: error reading gs://%vError 403
    captures: [_]
  - message: error writing gs://%vError 403
    captures: [_]
  - message: error listing gs://%vError 403
    captures: [_]
area: state-store
distinguishedBy: [permission]
documentation: >-
  The account may not use the bucket. Most programs sign in with Application Default Credentials, which need not be the
  account that `gcloud` shows.
commonSituations:
  - text: Only `gcloud auth login` was run, or `GOOGLE_APPLICATION_CREDENTIALS` names another account's key.
    printedBy:
      - shell
  - The bucket is in another project, or the name belongs to someone else's bucket.
  - On a Compute Engine machine, the access scopes allow only reading storage.
solutions:
  - where: issue
    text: Run `gcloud auth application-default login` as the account that owns the bucket.
    printedBy:
      - shell
  - warning: Whoever can read a state store can administer its clusters.
    text: >-
      Grant access with `gcloud storage buckets add-iam-policy-binding gs://<bucket> --member <account> --role
      roles/storage.admin`.
links:
  - title: Getting started on GCE
    url: https://kops.sigs.k8s.io/getting_started/gce/
examples:
  match:
    - 'googleapi: Error 403: ci@example.iam.gserviceaccount.com does not have storage.objects.list access to the Google Cloud Storage bucket., forbidden'
    - 'error reading gs://example-state/dev.k8s.local/config: googleapi: Error 403: Access denied., forbidden'
