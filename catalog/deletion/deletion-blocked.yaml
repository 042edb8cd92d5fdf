slug: deletion-blocked
title: Cloud resources cannot be deleted while something else uses them
errorMessage: still has dependencies, will retry
otherMessages:
  - 'DependencyViolation: '
area: deletion
transient: true
recoveredBy:
  - 'Deleted cluster:'
  - Destroy complete!
documentation: >-
  The cloud refuses to delete a network, subnet or firewall that is in use. Some minutes of retries are normal while
  machines and load balancers go; beyond that, the holder is something that the deletion does not cover.
commonSituations:
  - A load balancer, network interface or security group made by a controller in the cluster is left.
  - 'Something was added to the network by hand: a machine, a database, a peering or an endpoint.'
  - products: [kops]
    clouds: [gce]
    text: kOps has picked up another cluster's resources, whose names look like its own.
solutions:
  - clouds: [aws]
    text: >-
      Find the holder with `aws ec2 describe-network-interfaces --filters Name=vpc-id,Values=<vpc>`, and likewise with
      `describe-security-groups` and `describe-vpc-endpoints`.
  - products: [kops]
    text: >-
      Run `kops delete cluster --name {cluster}` without `--yes` to list what is left, and check that all of it is
      this cluster's.
  - text: Delete the holder, then repeat the deletion.
    warning: Make sure first that nothing else needs it.
  - warning: This takes their sites offline. Check first that kubectl points at the cluster that you are deleting.
    where: ci
    text: >-
      Delete Services of type `LoadBalancer` and Ingresses before the cluster, so that their controllers clean up.
filePath: pkg/resources/ops/delete.go
examples:
  match:
    - 'subnet:subnet-0a1b2c3d	still has dependencies, will retry'
    - "Error: deleting EC2 VPC (vpc-0a1b2c3d): DependencyViolation: The vpc 'vpc-0a1b2c3d' has dependencies and cannot be deleted."
