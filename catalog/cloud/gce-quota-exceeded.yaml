slug: gce-quota-exceeded
title: A Google Cloud quota is used up
errorMessage: Quota '%s' exceeded
captures: [quota]
otherMessages:
  - 'googleapi: Error 403: Quota exceeded'
area: cloud
distinguishedBy: [quota]
documentation: >-
  The project has reached a limit, either in one region or overall. New projects have small quotas for CPUs, addresses,
  SSD space and networks.
commonSituations:
  - Resources of earlier clusters were never deleted.
solutions:
  - >-
    Compare use and limit in `gcloud compute regions describe <region>` and `gcloud compute project-info describe`.
  - warning: This cannot be undone. Check first that no running cluster uses what you remove.
    text: >-
      Remove what is left of old clusters, ask for fewer or smaller machines, or request an increase on the console's
      Quotas page.
links:
  - title: Compute Engine quotas
    url: https://cloud.google.com/compute/resource-usage
examples:
  match:
    - "googleapi: Error 403: Quota 'NETWORKS' exceeded. Limit: 5.0 globally., quotaExceeded"
    - "Instance 'nodes-x7k2' creation failed: Quota 'CPUS' exceeded.  Limit: 8.0 in region us-central1."
