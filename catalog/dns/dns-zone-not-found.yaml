slug: dns-zone-not-found
title: No DNS zone in this account fits the cluster's name
errorMessage: No matching hosted zones found for %q
captures: [zone]
otherMessages:
  - cannot find DNS Zone %q
  - NoSuchHostedZone
area: dns
products: [kops]
documentation: >-
  kOps needs a hosted zone whose name is the end of the cluster's name, or the one that `spec.dnsZone` names. It
  must be public or private as the cluster's DNS setting is.
commonSituations:
  - The zone was never created, or is in another account or project.
  - The zone is private and `--dns private` was left out, or the other way round.
  - The name was meant to end in `.k8s.local`, and is mistyped.
solutions:
  - clouds: [aws]
    text: >-
      List the zones with `aws route53 list-hosted-zones --query 'HostedZones[].[Name,Id,Config.PrivateZone]' --output
      table`.
  - clouds: [gce]
    text: List the zones with `gcloud dns managed-zones list`.
  - Create and delegate the zone, or name an existing one with `--dns-zone` or `spec.dnsZone`.
  - versions: '>=1.26'
    text: To do without a domain, create the cluster with `--dns none`.
needs: [commands]
links:
  - title: Configuring DNS
    url: https://kops.sigs.k8s.io/getting_started/aws/#configure-dns
filePath: upup/pkg/fi/cloudup/utils.go
examples:
  match:
    - 'error determining default DNS zone: No matching hosted zones found for ".dev.example.com"; please create one (e.g. "example.com") first'
    - 'cannot find DNS Zone "example.com".  Please pre-create the zone and set up NS records so that it resolves'
