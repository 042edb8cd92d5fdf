slug: aws-web-identity-denied
title: The IAM role does not trust this OIDC token
errorMessage: Not authorized to perform sts:AssumeRoleWithWebIdentity
area: credentials
documentation: >-
  AWS verified the token, but the role's trust policy does not admit its issuer, subject or audience. A role that
  does not exist gives the same error.
commonSituations:
  - For a pod, the policy names another namespace or service account, or an earlier cluster's issuer.
  - >-
    For a workflow, the policy names one branch, and this run is for another branch, a pull request or an
    environment.
solutions:
  - >-
    Read the conditions with `aws iam get-role --role-name <name> --query Role.AssumeRolePolicyDocument`.
  - For a pod, `sub` must be `system:serviceaccount:<namespace>:<name>`.
  - where: ci
    text: >-
      For a workflow, `sub` must fit `repo:<owner>/<repo>:ref:refs/heads/<branch>`, or
      `repo:<owner>/<repo>:pull_request`.
examples:
  match:
    - 'WebIdentityErr: failed to retrieve credentials caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'
    - 'Error: Could not assume role with OIDC: Not authorized to perform sts:AssumeRoleWithWebIdentity'
