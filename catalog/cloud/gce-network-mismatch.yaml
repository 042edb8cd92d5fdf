slug: gce-network-mismatch
title: The existing GCE network or subnet differs from what the cluster needs
errorMessage: cannot apply changes to Network
otherMessages:
  - cannot apply changes to Subnet
  - GCE networks in legacy mode are not supported
area: cloud
products: [kops]
documentation: >-
  A network or subnet of that name exists with another mode or address range, and kOps does not alter either.
commonSituations:
  - The project's `default` network is a legacy network, which has no subnets.
  - A CIDR in the spec was changed after the subnet was created.
solutions:
  - >-
    Run `gcloud compute networks list` and `gcloud compute networks subnets list`, and compare them with the spec.
  - >-
    Put the spec's CIDRs back, or create the cluster in another network with `--network-id` (`--vpc` in older releases).
needs: [manifest]
filePath: upup/pkg/fi/cloudup/gcetasks/network.go
examples:
  match:
    - 'error running task "Network/default" (9m58s remaining to succeed): cannot apply changes to Network: *gcetasks.Network {"Name":null,"Mode":"auto"}'
