slug: openstack-port-tag-too-long
title: OpenStack rejects a tag that kOps puts on a port
errorMessage: 'Error appending tag to port: %sexceeds maximum length of 60'
area: cloud
deterministic: true
products: [kops]
clouds: [openstack]
bug:
  fixedIn: [1.24.3, 1.25.0]
  pullRequests: [13853]
documentation: >-
  kOps builds the tags from the names of the cluster and the instance group, and did not shorten them to Neutron's limit
  of 60 characters.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: update
  - Or use shorter names. The cluster's can have 42 characters.
examples:
  match:
    - 'Error appending tag to port: Bad request with: [PUT https://network.example.com/v2.0/ports/1/tags/a], error message: {"NeutronError": {"type": "InvalidInput", "message": "Invalid input for operation: ''KubernetesCluster=a-very-long-name-for-a-cluster-in-the-test-project.k8s.local'' exceeds maximum length of 60.", "detail": ""}}'
  noMatch:
    - 'Error appending tag to port: Resource not found'
