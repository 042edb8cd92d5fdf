slug: dns-zone-read-as-id
title: kOps found no such DNS zone, and could not create it
errorMessage: error creating DNS HostedZone %vInvalidParameter
otherMessages:
  - missing required field, CreateHostedZoneInput.
area: dns
products: [kops]
clouds: [aws]
documentation: >-
  A `--dns-zone` or `spec.dnsZone` without a dot is taken for a zone's id. When no zone has that id, kOps tries to
  create one, and has no name for it.
solutions:
  - Use the zone's full name, with a dot in it, or its id from `aws route53 list-hosted-zones`.
  - Change a stored cluster with `kops edit cluster --name {cluster}`.
needs: [commands]
links:
  - title: Configuring DNS
    url: https://kops.sigs.k8s.io/getting_started/aws/#configure-dns
filePath: upup/pkg/fi/cloudup/awstasks/dnszone.go
examples:
  match:
    - 'error creating DNS HostedZone "": InvalidParameter: 1 validation error(s) found.'
    - '- missing required field, CreateHostedZoneInput.Name.'
