slug: gce-network-name-too-long
title: GCE rejects the network's name
errorMessage: "error creating Network: googleapi: Error 400: Invalid value for field 'resource.name%sMust be a match of regex"
area: cloud
deterministic: true
products: [kops]
clouds: [gce]
versions: <1.25.0
bug:
  fixedIn: [1.24.2, 1.25.0-beta.1]
  pullRequests: [14134]
  otherCause: >-
    It is made from the cluster's name, and must begin with a lower-case letter and hold only those, digits and hyphens.
documentation: kOps builds it from the cluster's name, and did not shorten it to GCE's limit of 63 characters.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or create the cluster with a shorter name. The name must also begin with a letter.
examples:
  match:
    - "error creating Network: googleapi: Error 400: Invalid value for field 'resource.name': 'a-very-long-name-for-a-cluster-in-the-test-project-example-k8s-local'. Must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)'"
  noMatch:
    - 'error creating Network: googleapi: Error 409: The resource already exists'
