slug: gce-router-name-too-long
title: kOps makes a router's name that is too long for GCE
errorMessage: "error creating Router: googleapi: Error 400: Invalid value for field 'resource.name%sMust be a match of regex"
area: cloud
deterministic: true
products: [kops]
clouds: [gce]
versions: <1.25.0
bug:
  fixedIn: [1.24.0, 1.25.0-alpha.2]
  pullRequests: [13932]
documentation: kOps builds it from the cluster's name, and did not shorten it to GCE's limit of 63 characters.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or create the cluster with a shorter name.
examples:
  match:
    - "error creating Router: googleapi: Error 400: Invalid value for field 'resource.name': 'nat-a-very-long-name-for-a-cluster-in-the-test-project-example-k8s-local'. Must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)'"
  noMatch:
    - 'error creating Router: googleapi: Error 409: The resource already exists'
