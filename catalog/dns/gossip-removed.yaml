slug: gossip-removed
title: kOps 1.37 and later no longer support gossip DNS
errorMessage: gossip DNS support was removed in kOps
area: dns
deterministic: true
products: [kops]
documentation: >-
  The cluster uses gossip, or its spec still has gossip settings. It must be migrated with kOps 1.36 before a
  newer release will update it.
solutions:
  - >-
    Remove `spec.gossipConfig` and `spec.dnsControllerGossipConfig`. If the cluster does not use gossip, that is
    all.
  - warning: This replaces the cluster's machines.
    text: >-
      With kOps 1.36, run `kops reconcile cluster --yes`, set `spec.topology.dns.type: None`, and run it again. On AWS
      the API needs a Network Load Balancer. With Terraform, use targeted applies in place of `reconcile`.
links:
  - title: Migrating from gossip
    url: https://kops.sigs.k8s.io/gossip/#migrating-from-gossip-to-none-dns
filePath: pkg/apis/kops/validation/validation.go
examples:
  match:
    - 'spec.gossipConfig: Forbidden: gossip DNS support was removed in kOps 1.37; remove this field from the cluster spec'
