slug: aws-resource-ambiguous
title: Several AWS resources carry the tags of one of the cluster's
errorMessage: found multiple %s matching tags
captures: [resource]
otherMessages:
  - found multiple Volumes with name
  - found multiple DhcpOptions with name
  - found multiple ElasticIPs for
  - Found multiple ELBs with
  - Found multiple NLBs with
  - Found multiple TargetGroups with
  - found multiple NatGateways in route table
  - found multiple kOps NatGateways in route table
area: cloud
distinguishedBy: [resource]
products: [kops]
clouds: [aws]
documentation: kOps finds each resource by its `Name` and `KubernetesCluster` tags, and will not guess between two.
commonSituations:
  - Two updates ran at once, or the cluster was built by both kOps and Terraform.
  - A resource was copied or restored from a snapshot, tags and all.
solutions:
  - >-
    List them with `aws resourcegroupstaggingapi get-resources --tag-filters
    Key=KubernetesCluster,Values={cluster}`.
  - warning: For an etcd volume, snapshot both and be sure which one holds the current data.
    text: Remove the cluster's tags from the one that is not in use, then repeat the update.
filePath: upup/pkg/fi/cloudup/awstasks/securitygroup.go
examples:
  match:
    - 'error running task "SecurityGroup/nodes.dev.example.com" (9m59s remaining to succeed): found multiple SecurityGroups matching tags'
    - 'found multiple Volumes with name: a.etcd-main.dev.example.com'
