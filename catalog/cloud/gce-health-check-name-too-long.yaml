slug: gce-health-check-name-too-long
title: kOps makes a health check's name that is too long for GCE
errorMessage: "error creating healthcheck: googleapi: Error 400: Invalid value for field 'resource.name%sMust be a match of regex"
area: cloud
deterministic: true
products: [kops]
clouds: [gce]
versions: <1.29.0
bug:
  fixedIn: [1.29.0-beta.1]
  pullRequests: [16385]
documentation: kOps builds it from the cluster's name, and did not shorten it to GCE's limit of 63 characters.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or create the cluster with a shorter name.
examples:
  match:
    - "error creating healthcheck: googleapi: Error 400: Invalid value for field 'resource.name': 'api-a-very-long-name-for-a-cluster-in-the-test-project-example-k8s-local'. Must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)'"
  noMatch:
    - 'error creating healthcheck: googleapi: Error 409: The resource already exists'
