slug: cluster-not-found
title: The state store holds no cluster of that name
errorMessage: Cluster.kops.k8s.io %q not found
captures: [name]
otherMessages:
  - Cluster.kops %q not found
  - cluster not found "%s"
  - 'error reading cluster configuration: cluster %q not found'
  - 'Error: cluster "%s" not found'
area: state-store
products: [kops]
documentation: kOps looked for `{name}/config` in the state store and found no such file.
commonSituations:
  - >-
    `--state` or `KOPS_STATE_STORE` points at another bucket or prefix than the one the cluster was created in.
  - No name was given, so kOps took it from `KOPS_CLUSTER_NAME` or from the current kubectl context.
  - '`kops create cluster` failed, or ran with `--dry-run`, which stores nothing.'
solutions:
  - >-
    Run `kops get clusters` with the same state store, and pass one of the names that it lists as `--name`.
  - where: issue
    text: >-
      If the cluster exists, find its state store: a control-plane machine's user data names it as `ConfigBase`, and a
      saved manifest as `spec.configBase`.
  - warning: >-
      Registering a running cluster in another store gives it new CAs at the next update, which its machines do not
      trust.
    text: Only for a cluster that has never been built, register its manifest with `kops create -f cluster.yaml`.
  - where: ci
    text: Check that every step of the job gets the same `KOPS_STATE_STORE` and cluster name.
needs: [commands]
links:
  - title: The state store
    url: https://kops.sigs.k8s.io/state/#state-store-configuration
filePath: cmd/kops/root.go
examples:
  match:
    - 'Error: error reading cluster configuration: Cluster.kops.k8s.io "dev.example.com" not found'
    - 'error reading cluster configuration: Cluster.kops "dev.example.com" not found'
    - 'Error: cluster not found "dev.example.com"'
    - 'Error: cluster "dev.example.com" not found'
  noMatch:
    - 'clusterroles.rbac.authorization.k8s.io "viewer" not found'
