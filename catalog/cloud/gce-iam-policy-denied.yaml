slug: gce-iam-policy-denied
title: This account may not change the project's IAM policy
errorMessage: Policy update access denied
otherMessages:
  - error updating IAM for project %sError 403
area: cloud
documentation: >-
  kOps creates service accounts for the machines and grants them roles on the project. That takes
  `resourcemanager.projects.setIamPolicy`, which the Editor role lacks.
solutions:
  - warning: That role lets the account grant any role in the project.
    text: >-
      Have an owner run `gcloud projects add-iam-policy-binding <project> --member <member> --role
      roles/resourcemanager.projectIamAdmin`.
  - >-
    Or use a service account that already has its roles, with `kops create cluster --gce-service-account <email>`.
    Control plane and nodes then share it.
links:
  - title: kOps on GCE
    url: https://kops.sigs.k8s.io/getting_started/gce/
filePath: upup/pkg/fi/cloudup/gcetasks/projectiambinding.go
examples:
  match:
    - 'error running task "ProjectIAMBinding/serviceaccount-nodes" (9m58s remaining to succeed): error updating IAM for project example-project: googleapi: Error 403: Policy update access denied., forbidden'
