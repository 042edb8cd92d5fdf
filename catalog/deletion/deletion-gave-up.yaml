slug: deletion-gave-up
title: kOps gave up deleting the cluster, and some resources are left
errorMessage: not making progress deleting resources; giving up
otherMessages:
  - wait time exceeded during resources deletion
area: deletion
role: symptom
symptomOf: [deletion-blocked]
products: [kops]
documentation: >-
  The resources listed above this line could not be deleted in time. They go on costing money, and the cluster
  stays in the state store so that the deletion can be repeated.
solutions:
  - text: >-
      Run `kops delete cluster --name {cluster} --yes` again. Load balancers and NAT gateways can take many minutes to
      release their addresses.
    warning: This destroys what is left of the cluster.
  - If the same resources remain, add `-v 4` to see the cloud's reason for each.
ask:
  - text: the last list of resources that `kops delete cluster` printed
    unlessPresent: [will retry, Not all resources deleted]
filePath: pkg/resources/ops/delete.go
examples:
  match:
    - 'Error: not making progress deleting resources; giving up'
    - 'Error: wait time exceeded during resources deletion'
