slug: aws-credentials-expired
title: The AWS session has expired
errorMessage: 'ExpiredToken: '
otherMessages:
  - (ExpiredToken)
  - The security token included in the request is expired
  - The provided token has expired
  - 'RequestExpired: Request has expired'
  - the SSO session has expired or is invalid
  - cached SSO token is expired
  - refresh cached SSO token failed
  - Error when retrieving token from sso
area: credentials
documentation: >-
  Temporary credentials last an hour by default, and exported ones are never renewed. A rolling update or a test
  run can outlast them.
solutions:
  - where: issue
    text: >-
      Sign in again, as with `aws sso login`, and repeat the command. An interrupted rolling update goes on with the
      machines that it has not replaced.
    printedBy:
      - shell
  - where: issue
    text: Use `AWS_PROFILE` instead of exported keys, so that the SDK can renew the session.
    printedBy:
      - shell
  - where: ci
    text: Raise `role-duration-seconds` and the role's maximum session duration, or sign in again before the late steps.
    printedBy:
      - shell
  - where: ci
    products: [kops]
    warning: This destroys the cluster.
    text: >-
      If the clean-up failed too, the cluster is still running: remove it with `kops delete cluster --name {cluster}
      --yes`.
    printedBy:
      - shell
  - text: >-
      A pod or a machine renews its role's session by itself. Remove any temporary keys from its environment, check its
      clock, and update a program that reads its token only once.
    printedBy:
      - machine
      - pod
examples:
  match:
    - 'error listing AutoScalingGroups: ExpiredToken: The security token included in the request is expired'
    - 'api error RequestExpired: Request has expired.'
    - 'failed to refresh cached credentials, the SSO session has expired or is invalid'
