slug: aws-too-many-target-groups
title: More than ten target groups were attached or detached in one call
errorMessage: Trying to update too many Load Balancers/Target Groups at once
area: cloud
clouds: [aws]
bug:
  fixedIn: [1.24.5, 1.25.3, 1.26.0-alpha.2]
  pullRequests: [14648]
documentation: >-
  Auto Scaling changes at most ten load balancers or target groups in a request. Older kOps releases sent all of
  an instance group's changes in one.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or change the instance group's `spec.externalLoadBalancers` by at most ten entries in each update.
  - If kOps is detaching target groups that were attached by other means, list them there to keep them.
links:
  - title: External load balancers
    url: https://kops.sigs.k8s.io/instance_groups/#externalloadbalancers
filePath: upup/pkg/fi/cloudup/awstasks/autoscalinggroup.go
examples:
  match:
    - 'error detaching TargetGroups: ValidationError: Trying to update too many Load Balancers/Target Groups at once. The limit is 10'
