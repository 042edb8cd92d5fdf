slug: kops-downgrade-refused
title: A newer kOps last updated this cluster
errorMessage: kops version older than last used to update the cluster
otherMessages:
  - The cluster was last updated by kops version
  - run with the --allow-kops-downgrade flag
area: spec
products: [kops]
documentation: >-
  kOps records its version in the state store, and an older binary refuses to apply the cluster because it could undo
  what the newer one wrote.
commonSituations:
  - A colleague or a pipeline has a newer kOps.
solutions:
  - Install the version that is named in `The cluster was last updated by kops version`, or a later one.
  - text: >-
      To go back on purpose, run `kops update cluster --name {cluster} --allow-kops-downgrade` and read the preview
      before adding `--yes`.
    warning: Going back a minor version can break etcd and stop new machines from joining.
filePath: upup/pkg/fi/cloudup/apply_cluster.go
examples:
  match:
    - 'Error: kops version older than last used to update the cluster'
