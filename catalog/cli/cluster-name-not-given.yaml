slug: cluster-name-not-given
title: kOps cannot tell which cluster is meant
errorMessage: --name is required
otherMessages:
  - Cluster Name is required (e.g.
  - no context set in kubecfg
  - cannot specify cluster via --name and positional argument
  - expected a single <clustername> to be passed as an argument
  - Found multiple arguments which look like a cluster name
area: cli
products: [kops]
documentation: >-
  kOps takes the name from `--name`, an argument, `KOPS_CLUSTER_NAME` or kubectl's current context, and it found none or
  more than one.
commonSituations:
  - A shell variable for the name is empty in this shell or step.
  - A space in a list, or a boolean flag written as `--flag true`, left a stray word that looks like a name.
solutions:
  - Give the name once, with `--name`. `kops get clusters` lists the names in the state store.
  - Write lists without spaces (`--zones a,b`), and booleans as `--flag=true`.
needs: [commands]
filePath: cmd/kops/root.go
examples:
  match:
    - 'Error: --name is required'
    - 'Found multiple arguments which look like a cluster name'
