slug: scaleway-capacity-exceeded
title: A Scaleway quota is used up, or the instance type is out of stock
errorMessage: 'scaleway-sdk-go: quota exceeded'
otherMessages:
  - 'scaleway-sdk-go: resource %s is out of stock'
area: cloud
documentation: >-
  Quotas are per instance type, and stay low until the organization has a verified identity and payment method. Stock is
  per zone.
solutions:
  - >-
    See what the zone has with `scw instance server-type list zone=<zone>`, and choose with `--control-plane-size` and
    `--node-size`.
  - warning: This cannot be undone. Check first that no running cluster uses what you remove.
    text: For a quota, remove what is left of old clusters, or ask Scaleway's support to raise it.
examples:
  match:
    - 'error creating instance: scaleway-sdk-go: quota exceeded(s): cp_servers_type_DEV1_M has reached its quota (2/2)'
