slug: aws-sso-session-unsupported
title: kOps cannot read the SSO settings of your AWS profile
errorMessage: 'is configured to use SSO but is missing required configuration: sso_region, sso_start_url'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.27.0, 1.28.0-alpha.2]
  pullRequests: [15616]
  otherCause: >-
    The profile lacks these settings, or another program with an old AWS SDK, such as a Terraform provider, printed
    this.
documentation: >-
  `aws configure sso` puts these settings in an `sso-session` section, which the AWS SDK in kOps did not read.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - >-
    Or remove `sso_session` from the profile, set `sso_start_url` and `sso_region` in the profile itself, and run `aws
    sso login`.
examples:
  match:
    - 'profile "dev" is configured to use SSO but is missing required configuration: sso_region, sso_start_url'
  noMatch:
    - 'profile "dev" is configured to use SSO but is missing required configuration: sso_role_name'
