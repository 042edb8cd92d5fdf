slug: addon-metadata-unreachable
title: An AWS addon cannot read the instance metadata
errorMessage: failed to introspect vpcID from EC2Metadata
otherMessages:
  - failed to introspect region from EC2Metadata
  - failed to fetch VPC ID from instance metadata
  - error getting instance data from ec2 metadata or kubernetes api
  - all specified --metadata-sources
area: addons
clouds: [aws]
documentation: >-
  The load balancer controller and the EBS CSI driver learn their region, VPC or instance from the metadata service.
  With IMDSv2 and a hop limit of 1, only pods on the host network get an answer.
solutions:
  - >-
    Give the load balancer controller `--aws-region` and `--aws-vpc-id`, and its credentials through a service account
    role.
  - The EBS CSI driver falls back to the Node object, so check that its pod can reach the API server.
  - products: [kops]
    warning: Every pod on those nodes can then use the node's IAM role.
    text: Or raise `spec.instanceMetadata.httpPutResponseHopLimit` in the instance group.
    applies: rolling-update
needs: [manifest]
links:
  - title: Instance metadata on kOps
    url: https://kops.sigs.k8s.io/instance_groups/#instancemetadata
examples:
  match:
    - '{"level":"error","logger":"setup","msg":"unable to initialize AWS cloud","error":"failed to introspect vpcID from EC2Metadata or Node name, specify --aws-vpc-id instead if EC2Metadata is unavailable"}'
