slug: kube-proxy-rules-failed
title: kube-proxy cannot write its rules
errorMessage: Failed to execute iptables-restore
otherMessages:
  - nftables sync failed
  - unable to create proxier
area: control-plane
symptomOf: [iptables-unusable, kernel-module-missing]
transient: true
documentation: >-
  Services are unreachable from this node until kube-proxy succeeds. The rest of the line holds the error of `iptables`
  or `nft`.
solutions:
  - >-
    Check that the image's kernel supports kube-proxy's mode; nftables needs 5.13 or later. In kOps the mode is
    `spec.kubeProxy.proxyMode`.
examples:
  match:
    - 'E0301 10:00:00.000000 1 proxier.go:1511] "Failed to execute iptables-restore" err="exit status 2: iptables-restore v1.8.9 (nf_tables): unknown option \"--xor-mark\""'
  noMatch:
    - '"Using iptables Proxier"'
