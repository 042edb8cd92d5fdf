slug: metrics-server-node-name-unresolved
title: metrics-server cannot resolve the names of the nodes
errorMessage: 'Failed to scrape node%s:10250/metrics/resource%sdial tcp: lookup %sno such host'
unless:
  - .compute.internal
  - .ec2.internal
  - https://i-0
area: addons
products: [kops]
clouds: [gce, azure, openstack, digitalocean, hetzner, scaleway]
bug:
  fixedIn: [1.26.0-beta.1]
  pullRequests: [14709]
  otherCause: >-
    A metrics-server that you installed yourself needs `--kubelet-preferred-address-types=InternalIP` where node names
    are not in DNS.
documentation: >-
  kOps told metrics-server to reach each kubelet by host name, which the cluster's DNS does not resolve on this cloud.
  For Hetzner alone, 1.25.1 already uses the node's address.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
  - If you installed metrics-server yourself, give it `--kubelet-preferred-address-types=InternalIP`.
examples:
  match:
    - 'scraper.go:140] "Failed to scrape node" err="Get \"https://nodes-europe-west3-5vhx:10250/metrics/resource\": dial tcp: lookup nodes-europe-west3-5vhx on 100.64.0.10:53: no such host" node="nodes-europe-west3-5vhx"'
  noMatch:
    - '"Failed to scrape node" err="Get \"https://i-0abc:10250/metrics/resource\": dial tcp: lookup i-0abc on 100.64.0.10:53: no such host"'
    - '"Failed to scrape node" err="Get \"https://10.0.0.5:10250/metrics/resource\": context deadline exceeded"'
