slug: own-oidc-provider-rejected
title: This kOps grants roles to service accounts only through its own OIDC provider
errorMessage: 'Forbidden: serviceAccountExternalPermissions requires AWS OIDC Provider to be enabled'
area: spec
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.26.0-alpha.1]
  pullRequests: [14243]
documentation: >-
  The roles need an IAM OIDC provider for the cluster. kOps insisted on creating it, even if you manage one yourself.
solutions:
  - text: If you manage the provider yourself, use a kOps with the fix.
    lacksFix: true
  - text: 'Otherwise set `enableAWSOIDCProvider: true` and a `discoveryStore` in `serviceAccountIssuerDiscovery`.'
    warning: >-
      The discovery store is readable by anyone, so do not use the state store's bucket. On a running cluster, a new
      issuer invalidates the service account tokens in use.
examples:
  match:
    - 'spec.iam.serviceAccountExternalPermissions: Forbidden: serviceAccountExternalPermissions requires AWS OIDC Provider to be enabled'
  noMatch:
    - 'spec.serviceAccountIssuerDiscovery.enableAWSOIDCProvider: Forbidden: AWS OIDC Provider requires a discovery store'
