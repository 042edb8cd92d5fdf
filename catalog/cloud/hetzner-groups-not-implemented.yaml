slug: hetzner-groups-not-implemented
title: This kOps cannot validate or roll a cluster on Hetzner
errorMessage: hetzner cloud provider does not implement GetCloudGroups at this time
otherMessages:
  - hetzner cloud provider does not implement DeleteGroup at this time
area: cloud
deterministic: true
products: [kops]
clouds: [hetzner]
bug:
  introducedIn: '1.24'
  fixedIn: [1.24.1, 1.25.0-alpha.2]
  pullRequests: [14034]
documentation: The first release with Hetzner support could not list an instance group's servers.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
examples:
  match:
    - 'Error: hetzner cloud provider does not implement GetCloudGroups at this time'
  noMatch:
    - 'hetzner cloud provider does not implement DetachInstance at this time'
