slug: metrics-api-unavailable
title: The metrics API is not being served
errorMessage: 'metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
otherMessages:
  - the server is currently unable to handle the request (get %s.metrics.k8s.io)
  - 'error: Metrics API not available'
  - 'metrics.k8s.io/v1beta1: stale GroupVersion discovery'
area: addons
role: symptom
transient: true
documentation: >-
  The API server passes `metrics.k8s.io` on to metrics-server, which is absent or not answering. `kubectl top` and
  autoscaling fail and namespaces hang in `Terminating`; most other commands only warn.
commonSituations:
  - metrics-server is not ready, because it cannot reach or trust the kubelets.
  - The control plane cannot reach its pod.
solutions:
  - where: issue
    text: >-
      Run `kubectl describe apiservice v1beta1.metrics.k8s.io` and `kubectl -n kube-system logs
      deployment/metrics-server`.
  - products: [kops]
    warning: >-
      If the cluster already has a cert-manager, also set `spec.certManager.managed: false`: it can have only one.
    text: >-
      To have kOps install it with working certificates, set `enabled: true` and `insecure: false` under
      `spec.metricsServer`, and `spec.certManager.enabled: true`.
    applies: update
  - where: ci
    text: >-
      Before the step that needs it, run `kubectl wait --for=condition=Available apiservice/v1beta1.metrics.k8s.io
      --timeout=5m`.
needs: [manifest]
links:
  - title: Metrics server on kOps
    url: https://kops.sigs.k8s.io/addons/#metrics-server
examples:
  match:
    - 'unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
    - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get nodes.metrics.k8s.io)'
