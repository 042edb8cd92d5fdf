slug: aws-nlb-without-security-groups
title: A Network Load Balancer made without security groups cannot be given any
errorMessage: You cannot set security groups on a Network Load Balancer
area: cloud
clouds: [aws]
fixedIn: 1.29.0
documentation: >-
  AWS allows security groups only on a Network Load Balancer that had them from the start. kOps 1.29 adds them by
  building a second load balancer beside the old one; its pre-releases tried to change it in place.
solutions:
  - text: Use a final release of kOps 1.29 or later.
    applies: rolling-update
  - text: >-
      Once clients use the new load balancer, remove the old one with `kops update cluster --name {cluster} --yes
      --prune`.
    warning: Kubeconfigs that hold the old address stop working.
links:
  - title: Release notes of kOps 1.29
    url: https://kops.sigs.k8s.io/releases/1.29-NOTES/
filePath: upup/pkg/fi/cloudup/awstasks/network_load_balancer.go
examples:
  match:
    - 'Error updating security groups on Load Balancer: InvalidConfigurationRequest: You cannot set security groups on a Network Load Balancer which was created without any security groups.'
