slug: dns-not-supported-on-cloud
title: kOps cannot manage DNS records on this cloud
errorMessage: DNS not implemented on %s
otherMessages:
  - metal.Cloud::DNS not implemented
area: dns
deterministic: true
products: [kops]
documentation: >-
  A cluster name in a real domain makes kOps look for a DNS zone, and it has no support for this provider's DNS service,
  whether or not the zone exists.
solutions:
  - versions: '>=1.27'
    text: Create the cluster with `--dns=none`.
  - versions: <1.37
    text: Give the cluster a name that ends in `.k8s.local`, which needs no DNS zone.
filePath: upup/pkg/fi/cloudup/azure/azure_cloud.go
examples:
  match:
    - 'Error: DNS not implemented on azureCloud'
