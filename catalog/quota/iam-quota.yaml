slug: iam-quota
title: An IAM quota of the account is used up
errorMessage: 'LimitExceeded: Cannot exceed quota for %s'
captures: [quota]
unless:
  - quota for PolicySize
area: quota
distinguishedBy: [quota]
clouds: [aws]
documentation: >-
  IAM refuses to create or attach more. Its quotas count across all regions, so roles, instance profiles and OIDC
  providers left by old clusters add up.
solutions:
  - warning: This cannot be undone. Check first that no running cluster uses what you remove.
    text: >-
      Compare use and limits with `aws iam get-account-summary`. Remove what deleted clusters left, or raise the limit
      in Service Quotas in `us-east-1`.
  - text: >-
      If the quota is `InstanceSessionsPerInstanceProfile`, the instance profile already holds another role. Take it
      out with `aws iam remove-role-from-instance-profile`.
    warning: Machines that use the profile lose that role's permissions.
examples:
  match:
    - 'error creating IAMRole: LimitExceeded: Cannot exceed quota for RolesPerAccount: 1000'
