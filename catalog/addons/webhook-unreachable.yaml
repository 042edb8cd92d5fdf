slug: webhook-unreachable
title: The API server cannot call an admission webhook
errorMessage: failed calling webhook %q
captures: [webhook]
otherMessages:
  - failed calling admission webhook %q
area: addons
transient: true
distinguishedBy: [webhook]
documentation: >-
  The request must be approved by {webhook}, and is refused while that webhook does not answer. This is normal for a
  minute after its addon is installed.
commonSituations:
  - The webhook's pods are not ready, often because no worker node is.
  - The control plane cannot reach the pod's port through the pod network or a firewall.
  - "With an `x509` error: cert-manager has not issued or injected the webhook's certificate."
  - The addon was removed but its webhook configuration was left behind.
solutions:
  - where: issue
    text: >-
      Take the Service from the address in the error, and run `kubectl -n <namespace> get endpoints <service>`. If it
      has none, find out why its pods are not ready.
  - where: issue
    text: >-
      If the addon is gone, find its leftover in `kubectl get
      validatingwebhookconfigurations,mutatingwebhookconfigurations` and delete it.
    warning: Requests are no longer checked or changed by that webhook.
  - where: ci
    text: >-
      Wait for the webhook before the step that needs it: `kubectl -n <namespace> rollout status deployment/<name>
      --timeout=5m`.
needs: [manifest]
examples:
  match:
    - 'Internal error occurred: failed calling webhook "webhook.cert-manager.io": failed to call webhook: Post "https://cert-manager-webhook.kube-system.svc:443/mutate?timeout=10s": context deadline exceeded'
    - 'failed calling webhook "mservice.elbv2.k8s.aws": no endpoints available for service "aws-load-balancer-webhook-service"'
