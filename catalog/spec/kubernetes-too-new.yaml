slug: kubernetes-too-new
title: This kOps release is too old to update the cluster
errorMessage: This version of kubernetes is not yet supported; upgrading kops is required
otherMessages:
  - kops upgrade is required
  - This version of kops (%s) is no longer supported
unless: [is required to, is required for, is required before]
area: spec
recoveredBy:
  - this check has been bypassed by exporting KOPS_RUN_TOO_NEW_VERSION
deterministic: true
products: [kops]
documentation: >-
  A kOps release supports Kubernetes up to its own minor version, and the release channel can also retire old kOps
  releases. kOps stops before changing anything.
solutions:
  - >-
    Install a kOps whose minor version is at least that of `spec.kubernetesVersion`, or choose an older Kubernetes.
  - where: ci
    text: To test an unreleased Kubernetes on purpose, export `KOPS_RUN_TOO_NEW_VERSION=1`.
needs: [kubernetes-version]
links:
  - title: Releases and compatibility
    url: https://kops.sigs.k8s.io/welcome/releases/
filePath: upup/pkg/fi/cloudup/apply_cluster.go
examples:
  match:
    - 'This version of kubernetes is not yet supported; upgrading kops is required'
    - 'Error: kops upgrade is required'
  noMatch:
    - 'I assume that a kOps upgrade is required to get the new Cilium.'
