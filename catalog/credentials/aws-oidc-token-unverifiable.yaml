slug: aws-oidc-token-unverifiable
title: AWS cannot verify the OIDC token
errorMessage: Couldn't retrieve verification key from your identity provider
otherMessages:
  - OpenIDConnect provider's HTTPS certificate doesn't match
  - 'InvalidIdentityToken: Incorrect token audience'
  - The web identity token provided could not be validated
area: credentials
documentation: >-
  STS fetches the issuer's signing keys over the internet, then checks the token against them and against the
  provider registered in IAM.
commonSituations:
  - The discovery documents are not public, or lack the key that signs tokens since a rotation.
  - The bucket's name has dots, so S3's certificate does not cover its address.
  - The provider's audiences or thumbprint do not fit the token.
solutions:
  - >-
    Run `curl <issuer>/.well-known/openid-configuration` from outside AWS, then fetch the `jwks_uri` that it gives.
    Both must answer without credentials.
  - >-
    Compare the token's `aud` with the output of `aws iam get-open-id-connect-provider
    --open-id-connect-provider-arn <arn>`.
  - products: [kops]
    text: An update publishes the documents again.
    applies: update
links:
  - title: Creating the OIDC store
    url: https://kops.sigs.k8s.io/getting_started/aws/#cluster-oidc-store
examples:
  match:
    - "InvalidIdentityToken: Couldn't retrieve verification key from your identity provider,  please reference AssumeRoleWithWebIdentity documentation for requirements"
    - 'InvalidIdentityToken: Incorrect token audience'
