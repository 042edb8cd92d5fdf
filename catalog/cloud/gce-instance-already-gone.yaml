slug: gce-instance-already-gone
title: kOps stops on a GCE machine that its group lists but that does not exist
errorMessage: 'error getting Instance: googleapi: Error 404'
area: cloud
products: [kops]
clouds: [gce]
versions: <1.36.0
bug:
  fixedIn: [1.35.1, 1.36.0-alpha.1]
  pullRequests: [18148, 18327]
documentation: >-
  A managed instance group also lists machines that it is still creating, or failed to create, and kOps took that for an
  error.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - >-
    Or run the command again. If the machine never appears, `gcloud compute instance-groups managed list-errors` says
    why.
examples:
  match:
    - "Error: error getting Instance: googleapi: Error 404: The resource 'projects/shop/zones/us-east1-b/instances/nodes-x7k2' was not found, notFound"
  noMatch:
    - 'error getting Instance: context deadline exceeded'
