slug: gce-template-in-use
title: A GCE instance template cannot be deleted while a group uses it
errorMessage: The instance_template resource %v is already being used
area: deletion
products: [kops]
clouds: [gce]
bug:
  fixedIn: [1.35.1, 1.36.0-alpha.1]
  pullRequests: [18013, 18327]
  otherCause: >-
    GCE keeps a template while any managed instance group uses it, one that you made yourself included.
documentation: >-
  GCE keeps a template while a managed instance group uses it, and a large group takes longer to empty than kOps waited.
solutions:
  - Run the same `kops delete` command again once the group's machines are gone.
filePath: upup/pkg/fi/cloudup/gce/instancegroups.go
examples:
  match:
    - "GCE operation failed: googleapi: Error 400: The instance_template resource 'projects/p/global/instanceTemplates/nodes-1' is already being used by 'projects/p/zones/us-east1-b/instanceGroupManagers/b-nodes'"
