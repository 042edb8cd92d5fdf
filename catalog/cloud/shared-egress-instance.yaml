slug: shared-egress-instance
title: kOps fails when several subnets use one instance for egress
errorMessage: 'found duplicate tasks with name "Instance/'
area: cloud
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.27.0, 1.28.0-alpha.2]
  pullRequests: [15628]
documentation: kOps added the NAT instance that `egress` names once for each zone.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or give each zone a NAT instance of its own.
examples:
  match:
    - 'F0301 10:00:00.000000 4100 task.go:60] found duplicate tasks with name "Instance/i-0abc": *awstasks.Instance {} and *awstasks.Instance {}'
  noMatch:
    - 'found duplicate tasks with name "SecurityGroupRule/ssh": *awstasks.SecurityGroupRule {}'
