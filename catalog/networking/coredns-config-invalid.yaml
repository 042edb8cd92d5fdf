slug: coredns-config-invalid
title: CoreDNS rejects its Corefile
errorMessage: 'Corefile:%d - Error during parsing'
otherMessages:
  - 'plugin/forward: not an IP address or file'
  - 'plugin/forward: no nameservers found'
area: networking
deterministic: true
documentation: CoreDNS exits as it starts, so no name resolves inside the cluster.
solutions:
  - >-
    Correct the Corefile at the place that the line gives. A plugin may have been removed in this version of CoreDNS.
  - products: [kops]
    text: 'The Corefile comes from `spec.kubeDNS`: `externalCoreFile`, `stubDomains` and `upstreamNameservers`.'
    applies: update
examples:
  match:
    - "/etc/coredns/Corefile:12 - Error during parsing: Unknown directive 'proxy'"
  noMatch:
    - '[INFO] plugin/reload: Running configuration SHA512 = 0abc'
