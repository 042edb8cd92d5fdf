slug: dns-ns-lookup-failed
title: The DNS zone's name servers cannot be looked up
errorMessage: error doing DNS lookup for NS records for %q
captures: [zone]
otherMessages:
  - NS records not found for %q
  - Unable to resolve NS records
area: dns
products: [kops]
documentation: >-
  Before it builds a cluster with public DNS, kOps checks that `{zone}` resolves from where it runs. Creating a
  hosted zone is not enough: the parent domain must delegate to it.
commonSituations:
  - The parent zone or the registrar lacks the zone's NS records, or they have not spread yet.
  - The domain is not yours, or the zone is private and `--dns private` was left out.
  - The local resolver, as under a VPN or WSL, does not answer NS queries.
solutions:
  - >-
    Run `dig +short NS {zone}`. It must list the hosted zone's name servers; if it does not, add them to the parent
    domain.
  - For a private zone, create the cluster with `--dns private`.
  - >-
    To do without a domain, give the cluster a name that ends in `.k8s.local`, or use `--dns none` from kOps 1.26.
links:
  - title: Testing your DNS set-up
    url: https://kops.sigs.k8s.io/getting_started/aws/#testing-your-dns-setup
filePath: upup/pkg/fi/cloudup/dns.go
examples:
  match:
    - 'error doing DNS lookup for NS records for "dev.example.com": lookup dev.example.com on 192.0.2.1:53: no such host'
    - 'NS records not found for "dev.example.com" - please make sure they are correctly configured'
