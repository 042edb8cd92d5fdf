slug: dns-zone-ambiguous
title: Several DNS zones have the same name, and kOps cannot choose
errorMessage: Found multiple DNS Zones matching %q
captures: [zone]
otherMessages:
  - Found multiple hosted zones matching cluster
  - found multiple hosted zones matched name %q
  - Found multiple zones for name %q
area: dns
products: [kops]
documentation: The account holds more than one hosted zone with this name, so the cluster must name its zone by id.
commonSituations:
  - There is a public and a private zone for the domain.
  - A script or Terraform created the zone more than once.
solutions:
  - clouds: [aws]
    text: >-
      List the ids with `aws route53 list-hosted-zones-by-name --dns-name {zone}`. Of several public zones, the live
      one has the name servers that `dig +short NS {zone}` prints.
  - >-
    Run `kops edit cluster --name {cluster}` and set `spec.dnsZone` to that id. The `--dns-zone` flag exists only on
    `kops create cluster`.
links:
  - title: Public and private zones
    url: https://kops.sigs.k8s.io/getting_started/aws/#using-publicprivate-dns-kops-15
filePath: upup/pkg/fi/cloudup/dns.go
examples:
  match:
    - 'I0301 10:00:00.000000 7 dns.go:73] Found multiple DNS Zones matching "example.com", please set the cluster''s spec.dnsZone to the desired Zone ID:'
    - 'Found multiple hosted zones matching cluster ".dev.example.com"; please specify the ID of the zone to use'
    - 'Found multiple zones for name "example.com.", won''t manage zone (To fix: provide zone mapping flag with ID of zone)'
