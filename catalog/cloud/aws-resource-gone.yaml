slug: aws-resource-gone
title: An AWS resource that the cluster refers to does not exist
errorMessage: InvalidAllocationID.NotFound
otherMessages:
  - InvalidRouteTableID.NotFound
  - InvalidInternetGatewayID.NotFound
  - InvalidTransitGatewayID.NotFound
  - InvalidVolume.NotFound
  - 'NoSuchEntity: The role with name'
  - 'NoSuchEntity: Policy %s does not exist'
area: cloud
generic: true
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: AWS can say this for a few seconds about something new. If it lasts, this account has no such resource here.
commonSituations:
  - The id or ARN is mistyped, or belongs to another account or region.
  - The resource was deleted by hand or by another tool.
solutions:
  - Check the account with `aws sts get-caller-identity`, and look the resource up with the same credentials.
  - products: [kops]
    text: If the spec names it, as in `externalPolicies` or a subnet's `egress` or `publicIP`, correct it there.
examples:
  match:
    - 'error attaching policy: NoSuchEntity: Policy arn:aws:iam::123456789012:policy/example does not exist or is not attachable.'
    - "error listing ElasticIPs: InvalidAllocationID.NotFound: The allocation ID 'eipalloc-0a1b2c3d' does not exist"
