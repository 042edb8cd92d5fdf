slug: cert-manager-region-missing
title: cert-manager cannot answer a Route 53 challenge because it has no AWS region
errorMessage: 'failed to determine Route 53 hosted zone ID: %sAssumeRoleWithWebIdentity%sInvalid Configuration: Missing Region'
area: addons
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.35'
  fixedIn: [1.35.2, 1.36.0-beta.1]
  pullRequests: [18428]
  otherCause: A cert-manager that you installed yourself needs `AWS_REGION` in its controller's environment.
documentation: >-
  With a role for its service account, cert-manager needs a region to reach STS, and kOps gave it none. Certificates that
  use DNS-01 are not issued or renewed.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
  - If you installed cert-manager yourself, set `AWS_REGION` on its controller.
examples:
  match:
    - '"re-queuing item due to error processing" err="failed to determine Route 53 hosted zone ID: operation error Route 53: ListHostedZonesByName, get identity: get credentials: failed to refresh cached credentials, failed to retrieve credentials, operation error STS: AssumeRoleWithWebIdentity, failed to resolve service endpoint, endpoint rule error, Invalid Configuration: Missing Region"'
  noMatch:
    - 'operation error STS: AssumeRoleWithWebIdentity, failed to resolve service endpoint, endpoint rule error, Invalid Configuration: Missing Region'
