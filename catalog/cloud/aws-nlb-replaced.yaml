slug: aws-nlb-replaced
title: kOps is building a second load balancer for the API, as intended
errorMessage: existing NLB created without securityGroups; will force a new NLB
otherMessages:
  - will create a new target group
  - because it is marked for deferred-deletion
area: cloud
role: harmless
products: [kops]
clouds: [aws]
documentation: >-
  AWS cannot add security groups to an existing Network Load Balancer, so kOps 1.29 and later build a new one beside it,
  with new target groups. The old ones stay until they are pruned.
solutions:
  - text: Finish the upgrade, and export the kubeconfig again.
    applies: rolling-update
  - warning: Kubeconfigs that hold the old address stop working.
    text: Then remove the old load balancer with `kops update cluster --name {cluster} --prune --yes`.
links:
  - title: kOps 1.29 release notes
    url: https://kops.sigs.k8s.io/releases/1.29-notes/
filePath: upup/pkg/fi/cloudup/awstasks/network_load_balancer.go
examples:
  match:
    - 'network_load_balancer.go:333] setting securityGroups on an existing NLB created without securityGroups; will force a new NLB'
