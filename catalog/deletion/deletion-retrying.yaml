slug: deletion-retrying
title: kOps has not managed to delete all of the cluster's resources
errorMessage: Not all resources deleted; waiting before reattempting deletion
area: deletion
role: symptom
symptomOf: [deletion-blocked, deletion-gave-up]
transient: true
recoveredBy:
  - 'Deleted cluster:'
products: [kops]
documentation: >-
  kOps deletes in rounds, and prints this after each that leaves something. It is a problem only when the list
  below it stops shrinking.
solutions:
  - text: >-
      Run `kops delete cluster --name {cluster} --yes -v 4` to see the cloud's reason for each resource that is left.
    warning: This destroys what is left of the cluster.
filePath: pkg/resources/ops/delete.go
examples:
  match:
    - 'Not all resources deleted; waiting before reattempting deletion'
