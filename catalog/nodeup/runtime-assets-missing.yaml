slug: runtime-assets-missing
title: nodeup was not given the binaries or version that it has to install
errorMessage: unable to find any containerd binaries in assets
otherMessages:
  - unable to find any Docker binaries in assets
  - error finding containerd version
  - error finding contained version
  - error finding Docker version
  - error finding runc asset
  - 'error building loader: unable to locate asset'
  - Did not find docker package for
  - Did not find containerd package for
area: nodeup
products: [kops]
documentation: >-
  kOps lists the files for nodeup to install, and this nodeup expects one that is not in the list or not in the archive.
commonSituations:
  - >-
    nodeup and kOps are from different releases, through `KOPS_BASE_URL`, `NODEUP_URL` or user data that was not
    updated.
  - >-
    A custom archive in `spec.containerd.packages` or `spec.docker.packages` has a different layout from the official
    one.
  - The runtime version in the spec is not available for this distribution or architecture.
solutions:
  - text: >-
      Remove any version or package override under `spec.containerd` and `spec.docker`, and unset `KOPS_BASE_URL` and
      `NODEUP_URL` unless they hold this same build. Only machines launched afterwards get the change.
    applies: update
needs: [manifest]
links:
  - title: Custom containerd packages
    url: https://kops.sigs.k8s.io/cluster_spec/#custom-packages
filePath: nodeup/pkg/model/containerd.go
examples:
  match:
    - 'got error running nodeup (will retry in 30s): error building loader: error finding containerd version'
    - 'error building loader: unable to locate asset "kubectl"'
