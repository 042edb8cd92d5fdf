slug: metadata-service-unreachable
title: nodeup cannot read the machine's own metadata
errorMessage: error reading instance-id from AWS metadata
otherMessages:
  - error reading local-hostname from AWS metadata
  - error reading local-ipv4 from AWS metadata
  - error reading hostname from GCE metadata
  - failed to get region from ec2 metadata
  - error querying ec2 metadata service (for region)
area: node
transient: true
recoveredBy:
  - total; 0 can run
documentation: >-
  nodeup and kops-controller learn who and where they are from the cloud's metadata service, and it did not answer.
solutions:
  - >-
    Check that the service is enabled for the machine, and that a proxy or firewall rule does not catch its address.
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error reading instance-id from AWS metadata: request canceled, context deadline exceeded'
  noMatch:
    - 'Fetching instance-id from AWS metadata'
