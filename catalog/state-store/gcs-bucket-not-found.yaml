slug: gcs-bucket-not-found
title: The Google Cloud Storage bucket does not exist
errorMessage: 'googleapi: Error 404: The specified bucket does not exist'
otherMessages:
  - "storage: bucket doesn't exist"
area: state-store
documentation: Cloud Storage knows no bucket of that name.
commonSituations:
  - products: [kops]
    text: kOps does not create the bucket for its state.
solutions:
  - Compare the name with the output of `gcloud storage ls`.
  - products: [kops]
    warning: 'A running cluster needs its own state store: in an empty one it would get new CAs.'
    text: For a new cluster, create it with `gcloud storage buckets create gs://<bucket>`.
links:
  - title: Getting started on GCE
    url: https://kops.sigs.k8s.io/getting_started/gce/
examples:
  match:
    - 'error writing gs://example-state/dev.k8s.local/config: googleapi: Error 404: The specified bucket does not exist., notFound'
    - "error listing gs://example-state: storage: bucket doesn't exist"
