slug: route53-role-assumed-twice
title: kOps assumes your profile's role twice when it calls Route 53
errorMessage: 'error listing hosted zones: %sassumed-role/%s/aws-go-sdk-%s is not authorized to perform: sts:AssumeRole on resource'
area: credentials
products: [kops]
clouds: [aws]
bug:
  introducedIn: 1.30.1
  fixedIn: [1.30.4, 1.31.0]
  pullRequests: [17161]
  otherCause: >-
    The fix does not cover a machine that can reach the EC2 metadata service, where the role is still assumed twice. If
    the message names two different roles, the second does not trust the first.
documentation: >-
  With `role_arn` in the AWS profile, the Route 53 client took the role and then used it to ask for the same role again.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - text: >-
      Or give kOps the role's credentials directly: run `eval "$(aws configure export-credentials --format env)"`, and
      unset `AWS_PROFILE`.
examples:
  match:
    - 'Error: error determining default DNS zone: error querying zones: error listing hosted zones: operation error Route 53: ListHostedZones, get identity: get credentials: failed to refresh cached credentials, operation error STS: AssumeRole, https response error StatusCode: 403, RequestID: 1, api error AccessDenied: User: arn:aws:sts::123456789012:assumed-role/kops/aws-go-sdk-1700000000 is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::123456789012:role/kops'
  noMatch:
    - 'error listing hosted zones: AccessDenied: User: arn:aws:iam::111122223333:user/ci is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::444455556666:role/kops'
