slug: gce-api-disabled
title: A Google Cloud API is not enabled for the project
errorMessage: API has not been used in project
otherMessages:
  - 'googleapi: Error 403: Access Not Configured'
  - ', accessNotConfigured'
area: cloud
documentation: >-
  Each API must be turned on per project. The error names the API, and the project that the call was charged to.
solutions:
  - >-
    Enable those that kOps uses: `gcloud services enable compute.googleapis.com iam.googleapis.com
    cloudresourcemanager.googleapis.com dns.googleapis.com --project <project>`. It can take a few minutes to apply.
  - >-
    If the project in the error is not yours, run `gcloud auth application-default set-quota-project <project>`.
examples:
  match:
    - 'googleapi: Error 403: Cloud Resource Manager API has not been used in project 111122223333 before or it is disabled.'
