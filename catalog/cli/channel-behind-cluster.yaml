slug: channel-behind-cluster
title: The release channel recommends an older Kubernetes than the cluster runs
errorMessage: cluster version %q is greater than the desired version %q
captures: [current, desired]
area: cli
products: [kops]
documentation: >-
  `kops upgrade cluster` offers only the version that the channel names for this kOps, here {desired}. The `stable`
  channel lags behind Kubernetes' releases, and kOps never proposes a downgrade.
solutions:
  - text: >-
      To go beyond {current}, set `spec.kubernetesVersion` yourself with `kops edit cluster --name {cluster}`, up to
      kOps' own minor version.
    applies: upgrade
filePath: cmd/kops/upgrade_cluster.go
examples:
  match:
    - 'W0826 12:16:37.623873 3025 upgrade_cluster.go:207] cluster version "1.32.6" is greater than the desired version "1.32.4"'
