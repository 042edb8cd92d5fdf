slug: deletion-route-table-gone
title: Deletion stops at a route table that is already gone
errorMessage: 'error from DescribeRouteTables: InvalidRouteTableID.NotFound'
area: deletion
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.29.0-beta.1]
  pullRequests: [16252]
documentation: >-
  kOps listed the cluster's route tables and then read them by id. One was deleted in between, which it took for a
  failure.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or run the same command again, which lists the resources anew.
examples:
  match:
    - "Error: error from DescribeRouteTables: InvalidRouteTableID.NotFound: The routeTable ID 'rtb-0a1b2c3d' does not exist"
  noMatch:
    - "error creating Route: InvalidRouteTableID.NotFound: The routeTable ID 'rtb-0a1b2c3d' does not exist"
