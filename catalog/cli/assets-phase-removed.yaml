slug: assets-phase-removed
title: kOps 1.22 and later have no assets phase
errorMessage: unknown phase "assets"
area: cli
deterministic: true
products: [kops]
documentation: Copying files and images to your own repositories is no longer a phase of `kops update cluster`.
solutions:
  - Run `kops get assets --name {cluster} --copy` instead, before the update.
links:
  - title: kOps 1.22 release notes
    url: https://kops.sigs.k8s.io/releases/1.22-notes/
filePath: cmd/kops/update_cluster.go
examples:
  match:
    - 'Error: unknown phase "assets", available phases: cluster,network,security'
