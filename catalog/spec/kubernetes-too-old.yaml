slug: kubernetes-too-old
title: The cluster's Kubernetes version is too old for this kOps
errorMessage: This version of Kubernetes is no longer supported; upgrading
otherMessages:
  - kubernetes upgrade is required
unless: [is required to, is required for, is required before]
area: spec
deterministic: true
products: [kops]
documentation: >-
  Each kOps release drops the oldest Kubernetes minor version, and the release channel can require a later patch. kOps
  stops before changing anything.
solutions:
  - For a new cluster, raise `--kubernetes-version` or leave it out.
  - where: issue
    text: >-
      For an existing cluster, go back to the kOps release that last managed it, and upgrade kOps and Kubernetes
      together, one minor version at a time.
needs: [kubernetes-version]
links:
  - title: Upgrading Kubernetes
    url: https://kops.sigs.k8s.io/operations/updates_and_upgrades/#upgrading-kubernetes
filePath: upup/pkg/fi/cloudup/apply_cluster.go
examples:
  match:
    - 'This version of Kubernetes is no longer supported; upgrading Kubernetes is required'
