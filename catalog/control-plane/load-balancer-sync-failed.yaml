slug: load-balancer-sync-failed
title: The cloud controller could not set up a Service's load balancer
errorMessage: failed to ensure load balancer
otherMessages:
  - SyncLoadBalancerFailed
area: control-plane
role: symptom
symptomOf:
  [
    load-balancer-subnets-not-found,
    load-balancer-security-group-ambiguous,
    aws-action-denied,
    aws-resource-quota,
    gce-quota-exceeded,
  ]
transient: true
documentation: >-
  The Service stays `<pending>` while the controller retries. The cloud's own error is at the end of the line.
solutions:
  - >-
    Run `kubectl describe service` on it for the latest error, and check the Service's annotations and the account's
    quotas.
examples:
  match:
    - 'error processing service shop/web (retrying with exponential backoff): failed to ensure load balancer: mixed protocol is not supported for LoadBalancer'
  noMatch:
    - '"Ensured load balancer" service="shop/web"'
