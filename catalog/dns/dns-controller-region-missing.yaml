slug: dns-controller-region-missing
title: dns-controller cannot assume its role because it has no AWS region
errorMessage: 'error listing hosted zones: %sAssumeRoleWithWebIdentity%sInvalid Configuration: Missing Region'
area: dns
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.30'
  fixedIn: [1.30.1, 1.31.0-alpha.1]
  pullRequests: [16647]
documentation: >-
  Version 2 of the AWS SDK needs a region for STS, and dns-controller was given none. The API's DNS records keep the old
  addresses, so a rolling update stalls at the last control-plane machine.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
    applies: update
  - >-
    If the API is already unreachable, point the `api`, `api.internal` and `kops-controller.internal` records at the
    current control-plane machines by hand.
examples:
  match:
    - 'Unexpected error in DNS controller, will retry in 2m40s: error querying for zones: error querying for DNS zones: error listing hosted zones: operation error Route 53: ListHostedZones, get identity: get credentials: failed to refresh cached credentials, failed to retrieve credentials, operation error STS: AssumeRoleWithWebIdentity, failed to resolve service endpoint, endpoint rule error, Invalid Configuration: Missing Region'
  noMatch:
    - 'operation error STS: AssumeRoleWithWebIdentity, failed to resolve service endpoint, endpoint rule error, Invalid Configuration: Missing Region'
