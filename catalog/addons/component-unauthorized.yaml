slug: component-unauthorized
title: The API server rejects the token of a component in the cluster
errorMessage: 'Failed to list *%s: Unauthorized'
otherMessages:
  - Unable to authenticate the request%sinvalid bearer token
  - 'error retrieving resource lock %s: Unauthorized'
area: addons
role: symptom
transient: true
documentation: >-
  A controller or addon presented credentials, usually a service account token, that the API server no longer accepts.
  Permissions play no part: missing ones give `forbidden`.
commonSituations:
  - The service account issuer changed, as when IAM roles for service accounts are turned on.
  - The signing key was rotated, or differs between control-plane machines.
  - The client never reloads its token, and it has expired.
solutions:
  - where: issue
    text: Delete one affected pod, so that it starts with a new token. If that helps, restart the others.
    warning: Each pod is down until its replacement is ready.
  - products: [kops]
    text: >-
      If the issuer changed, list the old one in `spec.kubeAPIServer.additionalServiceAccountIssuers` (kOps 1.28.5 or
      later) until all tokens have been renewed.
    applies: update
  - where: ci
    text: >-
      In the artifacts of `kops toolbox dump`, search `kube-apiserver.log` for `Unable to authenticate the request`,
      which gives the reason.
needs: [manifest]
links:
  - title: Changing the service account issuer
    url: https://kops.sigs.k8s.io/operations/service_account_issuer_migration/
examples:
  match:
    - '[ERROR] plugin/kubernetes: Failed to watch *v1.Namespace: failed to list *v1.Namespace: Unauthorized'
    - 'E0301 10:00:00.000000 11 authentication.go:73] "Unable to authenticate the request" err="invalid bearer token"'
