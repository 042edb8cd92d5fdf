slug: openstack-external-dns-unsupported
title: This kOps cannot set up ExternalDNS on OpenStack
errorMessage: 'error calling ExternalDnsArgv: unhandled cloudprovider "openstack"'
area: dns
deterministic: true
products: [kops]
clouds: [openstack]
bug:
  fixedIn: [1.30.2, 1.31.0-beta.1]
  pullRequests: [16948]
documentation: '`spec.externalDns.provider: external-dns` worked only on AWS and GCE. Designate was added later.'
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - text: 'Or set `spec.externalDns.provider: dns-controller`, which can use Designate from kOps 1.27.'
    versions: '>=1.27'
    applies: update
examples:
  match:
    - 'executing "addons/external-dns.addons.k8s.io/k8s-1.19.yaml" at <ExternalDnsArgv>: error calling ExternalDnsArgv: unhandled cloudprovider "openstack"'
  noMatch:
    - 'error calling ExternalDnsArgv: unhandled cloudprovider "hetzner"'
