slug: ssh-public-key-required
title: The cluster has no SSH public key, and needs one
errorMessage: SSH public key must be specified when running with
area: api-access
products: [kops]
documentation: >-
  kOps keeps the machines' SSH key in the state store, apart from the manifest. A cluster registered with `kops
  create -f` or `kops replace` starts without one.
solutions:
  - versions: '>=1.22'
    text: Run `kops create sshpublickey {cluster} -i ~/.ssh/id_rsa.pub`, then repeat the update.
  - versions: <1.22
    text: >-
      Before kOps 1.22, add the key with `kops create secret --name {cluster} sshpublickey admin -i
      ~/.ssh/id_rsa.pub`.
  - clouds: [aws]
    text: On AWS, a newer kOps takes `spec.sshKeyName` alone, or no key at all.
links:
  - title: SSH access
    url: https://kops.sigs.k8s.io/security/#ssh-access
filePath: upup/pkg/fi/cloudup/apply_cluster.go
examples:
  match:
    - 'SSH public key must be specified when running with AWS (create with `kops create secret --name dev.example.com sshpublickey admin -i ~/.ssh/id_rsa.pub`)'
