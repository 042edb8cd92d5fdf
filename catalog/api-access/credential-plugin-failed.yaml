slug: credential-plugin-failed
title: The kubeconfig's credential plugin did not give a credential
errorMessage: 'getting credentials: exec: executable %s not found'
captures: [plugin]
otherMessages:
  - 'getting credentials: exec: executable %s failed with exit code'
  - 'getting credentials: exec: exit status'
  - 'exec plugin: invalid apiVersion'
area: api-access
role: symptom
distinguishedBy: [plugin]
documentation: >-
  The kubeconfig runs a program to get its credential. That program is missing, failed, or speaks a version of the
  protocol that the client has dropped.
solutions:
  - Find the command with `kubectl config view --minify`, and run it by hand to see its own error.
  - >-
    For `invalid apiVersion`, update the plugin and write the kubeconfig again. Clients from Kubernetes 1.24 on do
    not accept `v1alpha1`.
examples:
  match:
    - 'Unable to connect to the server: getting credentials: exec: executable aws-iam-authenticator not found'
    - 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
