slug: openstack-dns-controller-unsupported
title: This kOps cannot publish an OpenStack cluster's names in Designate
errorMessage: 'error calling DnsControllerArgv: unhandled cloudprovider "openstack"'
area: dns
deterministic: true
products: [kops]
clouds: [openstack]
bug:
  fixedIn: [1.27.0-alpha.2]
  pullRequests: [15425]
documentation: A cluster with a real domain name needs dns-controller, which only learned to use Designate later.
solutions:
  - text: Run the command again with a kOps that has the fix.
    lacksFix: true
  - Or create the cluster with a name that ends in `.k8s.local`, which needs no DNS zone.
examples:
  match:
    - 'executing "addons/dns-controller.addons.k8s.io/k8s-1.12.yaml" at <DnsControllerArgv>: error calling DnsControllerArgv: unhandled cloudprovider "openstack"'
  noMatch:
    - 'error calling DnsControllerArgv: unhandled cloudprovider "hetzner"'
