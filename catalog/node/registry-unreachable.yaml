slug: registry-unreachable
title: The node cannot reach the image registry
errorMessage: 'failed to pull and unpack image %q%s: i/o timeout'
captures: [image, _]
otherMessages:
  - 'failed to pull and unpack image %q%s: network is unreachable'
  - 'failed to pull and unpack image %q%s: TLS handshake timeout'
  - 'failed to pull and unpack image %q%s: connection refused'
  - 'failed to pull and unpack image %q%s: no route to host'
area: node
transient: true
recoveredBy:
  - returns image reference
documentation: containerd got no answer from the registry of `{image}`, or from its mirror.
commonSituations:
  - "The node's subnet has no route out: no NAT gateway, or no NAT64 for an IPv6-only node."
  - A firewall or a proxy is in the way, or a configured mirror is down.
solutions:
  - >-
    From the node, request `/v2/` of that registry with `curl -v`, and mend the route, the proxy setting or the mirror.
examples:
  match:
    - 'failed to pull and unpack image "registry.example.com/pause:3.10": failed to resolve reference "registry.example.com/pause:3.10": failed to do request: Head "https://registry.example.com/v2/pause/manifests/3.10": dial tcp 203.0.113.9:443: i/o timeout'
  noMatch:
    - 'Get "https://api.example.com/healthz": dial tcp 203.0.113.9:443: i/o timeout'
