slug: gce-role-tag-too-long
title: GCE rejects a network tag
errorMessage: "error creating FirewallRule: googleapi: Error 400: Invalid value for field 'resource.sourceTags%sMust be a match of regex"
area: cloud
deterministic: true
products: [kops]
clouds: [gce]
versions: <1.24.0
bug:
  fixedIn: [1.24.0-beta.3]
  pullRequests: [13866]
  otherCause: >-
    It is made from the cluster's name, and must begin with a lower-case letter and hold only those, digits and hyphens.
documentation: kOps builds it from the cluster's name, and did not shorten it to GCE's limit of 63 characters.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or create the cluster with a shorter name.
examples:
  match:
    - "error creating FirewallRule: googleapi: Error 400: Invalid value for field 'resource.sourceTags[0]': 'a-very-long-name-for-a-cluster-in-the-test-project-example-k8s-local-k8s-io-role-master'. Must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)'"
  noMatch:
    - 'error creating FirewallRule: googleapi: Error 409: The resource already exists'
