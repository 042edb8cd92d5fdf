slug: secret-not-created
title: The spec turns on encryption, but its secret has not been created
errorMessage: could not find encryptionconfig secret
otherMessages:
  - could not find ciliumpassword secret
  - could not load encryptionconfig secret
  - could not load the ciliumpassword secret
area: spec
deterministic: true
products: [kops]
documentation: >-
  Encryption at rest and Cilium's IPsec each need a secret in the state store before the cluster is applied.
solutions:
  - For `spec.encryptionConfig`, run `kops create secret encryptionconfig --name {cluster} -f FILE`.
  - For Cilium's `enableEncryption`, run `kops create secret ciliumpassword --name {cluster} -f FILE`.
filePath: upup/pkg/fi/cloudup/apply_cluster.go
examples:
  match:
    - 'Error: could not find encryptionconfig secret'
