slug: create-flags-conflict
title: kOps does not accept this combination of flags
errorMessage: bastion supports --topology='private' only
otherMessages:
  - invalid networking option %s does not support private topology
  - Invalid networking option %s. Currently only
  - unknown networking mode %q
  - unable to execute --dry-run without setting --output
  - karpenter requires --discovery-store
  - cannot use both --admin and --user
area: cli
deterministic: true
products: [kops]
documentation: One of the flags needs another, or has a value that this release does not offer. Nothing was created.
solutions:
  - >-
    Add or change the flag that the message names. A bastion needs `--topology private`, and that needs a CNI such as
    `--networking cilium`.
  - Run the command with `--help` for the values that your version accepts.
needs: [commands]
links:
  - title: kops create cluster
    url: https://kops.sigs.k8s.io/cli/kops_create_cluster/
filePath: upup/pkg/fi/cloudup/new_cluster.go
examples:
  match:
    - "Error: bastion supports --topology='private' only"
    - 'Error: unknown networking mode "weave"'
  noMatch:
    - 'The docs say that kubenet does not support private topology.'
