slug: iam-policy-too-large
title: An IAM role's policies are larger than IAM allows
errorMessage: Policy cannot exceed 10240 bytes
otherMessages:
  - Maximum policy size of 10240 bytes exceeded
  - Cannot exceed quota for PolicySize
area: quota
deterministic: true
clouds: [aws]
documentation: >-
  The inline policies of a role may total 10,240 characters, and a managed policy 6,144. Neither limit can be
  raised.
commonSituations:
  - products: [kops]
    text: "`spec.additionalPolicies` is long, or many addons put their permissions on the control plane's role."
solutions:
  - Split the statements into managed policies.
  - products: [kops]
    text: Attach those through `spec.externalPolicies`.
    applies: update
  - products: [kops]
    warning: >-
      The last setting alone passes validation but strips the addons of their rights. The first changes the issuer of a
      running cluster; follow the migration guide.
    text: >-
      Or give addons roles of their own: set `discoveryStore` and `enableAWSOIDCProvider: true` under
      `spec.serviceAccountIssuerDiscovery`, and only then `spec.iam.useServiceAccountExternalPermissions: true`.
    applies: update
links:
  - title: Attaching managed policies
    url: https://kops.sigs.k8s.io/iam_roles/#adding-external-policies
  - title: Service account issuer migration
    url: https://kops.sigs.k8s.io/operations/service_account_issuer_migration/
filePath: upup/pkg/fi/cloudup/awstasks/iamrolepolicy.go
examples:
  match:
    - 'error rendering PolicyDocument: policy size was 10561. Policy cannot exceed 10240 bytes'
    - 'LimitExceeded: Maximum policy size of 10240 bytes exceeded for role masters.dev.example.com'
