slug: gce-service-account-missing
title: Google Cloud does not know the service account
errorMessage: 'googleapi: Error 400: Service account %s does not exist'
captures: [account]
otherMessages:
  - ServiceAccount with email %q not found
area: cloud
transient: true
documentation: >-
  A role was to be granted to {account}, or a machine to run as it, but IAM does not list it. A new account can take a
  minute to become visible.
commonSituations:
  - It was created a moment ago.
  - Creating it failed earlier in the same run, or the address in the spec is wrong.
solutions:
  - text: Run `gcloud iam service-accounts describe {account}`. If it exists now, another update is enough.
    applies: update
  - >-
    If it does not, look for an earlier error from a `ServiceAccount` task, and check
    `spec.cloudConfig.gceServiceAccount`.
examples:
  match:
    - 'error updating IAM for project example-project: googleapi: Error 400: Service account node-demo@example-project.iam.gserviceaccount.com does not exist., badRequest'
