slug: dns-change-rejected
title: Route 53 rejected a change to the DNS records
errorMessage: InvalidChangeBatch
area: dns
clouds: [aws]
documentation: >-
  Route 53 applies a batch of changes wholly or not at all, so one bad record also holds back the others, the
  API's among them. The rest of the message names it.
commonSituations:
  - A record of another type has the same name, such as a CNAME where an A record is wanted.
  - The name lies outside the zone.
  - Two clusters or two controllers manage the same name.
solutions:
  - >-
    Look at the record with `aws route53 list-resource-record-sets --hosted-zone-id <id> --start-record-name <name>
    --max-items 3`.
  - text: >-
      Remove the Service's or Ingress's annotation that asks for the name, or delete the conflicting record.
    warning: A deleted name does not resolve until the controller writes it again.
examples:
  match:
    - 'error applying DNS changeset for zone example.com.::Z0123456789: InvalidChangeBatch: RRSet of type A with DNS name api.dev.example.com. is not permitted because a conflicting RRSet of type CNAME exists'
