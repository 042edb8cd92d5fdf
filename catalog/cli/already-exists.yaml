slug: already-exists
title: The cluster is already in the state store
errorMessage: already exists; use 'kops update cluster' to apply changes
otherMessages:
  - 'Error: cluster "%s" already exists'
area: cli
products: [kops]
documentation: >-
  `kops create` only adds new objects. It stores the spec first, so the object exists even if an earlier attempt created
  nothing in the cloud.
solutions:
  - warning: Overwriting loses the stored spec, which may be a running cluster's. Save it first with `kops get cluster {cluster} -o yaml`.
    text: Carry on with the stored spec, or overwrite it from a file with `kops replace -f FILE`.
    applies: update
  - where: issue
    text: >-
      Only if the cluster is a failed attempt that you want to start again, run `kops delete cluster --name {cluster}
      --yes`.
    warning: This destroys the cluster and its volumes.
  - where: ci
    text: Put the run's ID in the cluster's name, so that concurrent and cancelled runs cannot collide.
filePath: cmd/kops/create_cluster.go
examples:
  match:
    - 'Error: cluster "dev.example.com" already exists; use ''kops update cluster'' to apply changes'
