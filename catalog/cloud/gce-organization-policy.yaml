slug: gce-organization-policy
title: An organization policy forbids this
errorMessage: Constraint constraints/%s violated
captures: [constraint]
area: cloud
distinguishedBy: [constraint]
clouds: [gce]
documentation: The project inherits the constraint `{constraint}`, and no IAM role overrides it.
solutions:
  - Read it with `gcloud resource-manager org-policies describe {constraint} --project <project> --effective`.
  - Build the cluster within that rule, or ask the organization's administrator for an exception.
examples:
  match:
    - 'googleapi: Error 412: Constraint constraints/compute.vmExternalIpAccess violated for project 123456789012.'
