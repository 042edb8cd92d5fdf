slug: aws-mfa-required
title: The AWS profile needs an MFA code, which this program cannot ask for
errorMessage: AssumeRoleTokenProviderNotSetError
otherMessages:
  - assume role with MFA enabled, but AssumeRoleTokenProvider
area: credentials
documentation: >-
  The profile assumes a role with `mfa_serial`. The AWS CLI prompts for the code, but this program does not.
solutions:
  - >-
    Let the CLI start the session: run `eval "$(aws configure export-credentials --profile <profile> --format
    env)"`, then `unset AWS_PROFILE`.
links:
  - title: kOps and MFA
    url: https://kops.sigs.k8s.io/mfa/
examples:
  match:
    - 'error loading AWS config: assume role with MFA enabled, but AssumeRoleTokenProvider session option not set.'
