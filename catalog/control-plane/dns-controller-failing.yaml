slug: dns-controller-failing
title: dns-controller cannot update the cluster's DNS records
errorMessage: Unexpected error in DNS controller, will retry
otherMessages:
  - error applying DNS changeset for zone
  - Error initializing DNS provider
area: control-plane
role: symptom
symptomOf:
  [
    aws-action-denied,
    aws-credentials-missing,
    aws-web-identity-denied,
    aws-oidc-provider-missing,
    aws-throttled,
    dns-change-rejected,
    dns-controller-zone-not-managed,
    gce-permission-denied,
    gce-api-disabled,
  ]
transient: true
documentation: >-
  Until it succeeds, the API's name keeps its placeholder address and nodes cannot join. The DNS provider's error is at
  the end of the line.
solutions:
  - >-
    Check that the zone exists in this account, and that dns-controller's credentials may list zones and change records
    in it.
examples:
  match:
    - 'W0301 10:00:00.000000 1 dnscontroller.go:134] Unexpected error in DNS controller, will retry in 10s: error querying for zones: context deadline exceeded'
  noMatch:
    - 'I0301 10:00:00.000000 1 dnscontroller.go:620] Update desired state'
