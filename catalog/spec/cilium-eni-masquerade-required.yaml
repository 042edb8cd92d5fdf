slug: cilium-eni-masquerade-required
title: kOps does not let Cilium turn masquerading off in ENI mode
errorMessage: Masquerade must be enabled when ENI IPAM is used
area: spec
deterministic: true
products: [kops]
clouds: [aws]
bug:
  introducedIn: '1.26'
  fixedIn: [1.36.0-beta.1]
  pullRequests: [18432]
documentation: 'Cilium supports it, but kOps rejected `disableMasquerade: true` together with `ipam: eni`.'
solutions:
  - warning: Without masquerading, pods in public subnets with no NAT gateway cannot reach the internet.
    text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - Or remove `disableMasquerade` from `spec.networking.cilium`.
examples:
  match:
    - 'Error: error replacing cluster: spec.networking.cilium.masquerade: Forbidden: Masquerade must be enabled when ENI IPAM is used'
  noMatch:
    - 'Forbidden: Masquerade must be disabled when ENI IPAM is used'
