slug: dns-controller-zone-not-managed
title: dns-controller manages no zone that the record belongs in
errorMessage: no suitable zone found for %q
captures: [record]
area: dns
products: [kops]
documentation: >-
  dns-controller writes only to the cluster's own zone, and `{record}` is not in it or the zone is not visible to it.
commonSituations:
  - A Service or Ingress has a `dns.alpha.kubernetes.io` annotation for another domain.
  - '`spec.dnsZone` names another zone, or one that was deleted and created again.'
solutions:
  - where: issue
    text: >-
      Compare the record with the `--zone` flags in `kubectl -n kube-system get deployment dns-controller -o yaml`.
  - text: Correct the annotation, or set `spec.dnsZone` to the right zone's id.
    applies: update
needs: [manifest]
filePath: dns-controller/pkg/dns/dnscontroller.go
examples:
  match:
    - 'W0301 10:00:00.000000 1 dnscontroller.go:119] Unexpected error in DNS controller, will retry: no suitable zone found for "app.example.org."'
