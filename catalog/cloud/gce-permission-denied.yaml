slug: gce-permission-denied
title: Google Cloud denies this account a permission
errorMessage: "googleapi: Error 403: Required '%s' permission"
captures: [permission]
otherMessages:
  - "googleapi: Error 403: Permission '%s' denied"
  - 'googleapi: Error 403: Permission %s is required to perform'
  - 'googleapi: Error 403: The caller does not have permission'
  - 'googleapi: Error 403: Request had insufficient authentication scopes'
  - 'googleapi: Error 403: Insufficient Permission'
  - The user does not have access to service account
area: cloud
distinguishedBy: [permission]
documentation: >-
  The account is signed in but may not do this in the project. A mistyped project ID gives the same answer.
commonSituations:
  - text: 'kOps runs as another account than `gcloud`: it uses Application Default Credentials.'
    printedBy:
      - shell
  - The account may manage Compute Engine but not create or act as service accounts.
  - On a VM, the access scopes are narrower than the service account's roles.
solutions:
  - text: >-
      Check the project in the error, and which account `GOOGLE_APPLICATION_CREDENTIALS` or `gcloud auth
      application-default login` selects.
    printedBy:
      - shell
  - >-
    Grant a role that has the permission: `gcloud projects add-iam-policy-binding <project> --member <member> --role
    <role>`. Compute resources need `roles/compute.admin`; service accounts need `roles/iam.serviceAccountAdmin` and
    `roles/iam.serviceAccountUser`.
links:
  - title: kOps on GCE
    url: https://kops.sigs.k8s.io/getting_started/gce/
examples:
  match:
    - "error listing zones: googleapi: Error 403: Required 'compute.zones.list' permission for 'projects/example-project', forbidden"
    - 'googleapi: Error 403: Request had insufficient authentication scopes.'
