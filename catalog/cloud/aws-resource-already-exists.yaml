slug: aws-resource-already-exists
title: An AWS resource that was to be created exists already
errorMessage: InvalidGroup.Duplicate
otherMessages:
  - InvalidPermission.Duplicate
  - Resource.AlreadyAssociated
  - EntityAlreadyExists
  - InvalidKeyPair.Duplicate
  - DuplicateLoadBalancerName
  - DuplicateTargetGroupName
  - InvalidLaunchTemplateName.AlreadyExistsException
  - AutoScalingGroup by this name already exists
  - RouteAlreadyExists
area: cloud
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
clouds: [aws]
documentation: >-
  kOps finds its resources by their tags, and Terraform by its state. This one was not found that way, but its name is
  taken.
commonSituations:
  - An earlier cluster of the same name, or an interrupted run, left it behind.
  - Its `Name` or `KubernetesCluster` tag was changed or removed.
  - The cluster was built once by kOps and once through Terraform.
solutions:
  - warning: kOps deletes whatever carries the cluster's tags along with the cluster.
    text: If it belongs to this cluster, restore its tags from a sibling's, or adopt it with `terraform import`.
  - text: If it is a leftover, delete it and repeat the command.
    warning: Check first that no running cluster uses it.
needs: [commands]
examples:
  match:
    - "error creating SecurityGroup: InvalidGroup.Duplicate: The security group 'nodes.dev.example.com' already exists \
      for VPC 'vpc-0a1b2c3d'"
    - 'Error: creating IAM Role (nodes.dev.example.com): EntityAlreadyExists: Role with name nodes.dev.example.com already exists.'
