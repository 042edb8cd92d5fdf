slug: aws-oidc-provider-missing
title: IAM has no OIDC provider for the token's issuer
errorMessage: No OpenIDConnect provider found
area: credentials
documentation: >-
  STS accepts a token only from an issuer that is registered in the role's account, under exactly the same address.
commonSituations:
  - The provider was never created, or is in another account than the role.
  - The cluster's issuer changed, and pods still hold tokens from the old one.
solutions:
  - Compare the issuer in the error with the output of `aws iam list-open-id-connect-providers`.
  - products: [kops]
    warning: Changing the issuer invalidates the tokens of running pods; follow the migration guide.
    text: 'Set `discoveryStore` and `enableAWSOIDCProvider: true` under `spec.serviceAccountIssuerDiscovery`.'
    applies: rolling-update
  - products: [eks]
    text: Run `eksctl utils associate-iam-oidc-provider --cluster {cluster} --approve`.
links:
  - title: IAM roles for service accounts
    url: https://kops.sigs.k8s.io/cluster_spec/#service-account-issuer-discovery-and-aws-iam-roles-for-service-accounts-irsa
  - title: Changing the issuer
    url: https://kops.sigs.k8s.io/operations/service_account_issuer_migration/
examples:
  match:
    - 'InvalidIdentityToken: No OpenIDConnect provider found in your account for https://api.internal.dev.example.com'
