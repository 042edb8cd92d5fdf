slug: cert-manager-webhook-deadlock
title: cert-manager and the load balancer controller wait for each other
errorMessage: 'Kind=Service kube-system/cert-manager-webhook: %sfailed calling webhook "mservice.elbv2.k8s.aws"'
area: addons
products: [kops]
clouds: [aws]
versions: <1.35.0
bug:
  introducedIn: '1.29'
  fixedIn: [1.30.0]
  pullRequests: [16743]
  otherCause: >-
    A load balancer controller from your own chart or manifests brings its own webhook, which no kOps release changes.
documentation: >-
  The controller's webhook must approve new Services, but cannot start until cert-manager has issued its certificate.
  That webhook exempts cert-manager by a label, which one of its Services lacked.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
  - For a new cluster, you can also enable `awsLoadBalancerController` only once cert-manager is running.
examples:
  match:
    - 'error from apply on /v1, Kind=Service kube-system/cert-manager-webhook: error from apply: error patching object: Internal error occurred: failed calling webhook "mservice.elbv2.k8s.aws": failed to call webhook: Post "https://aws-load-balancer-webhook-service.kube-system.svc:443/mutate-v1-service?timeout=10s": no endpoints available for service "aws-load-balancer-webhook-service"'
  noMatch:
    - 'Internal error occurred: failed calling webhook "mservice.elbv2.k8s.aws": no endpoints available for service "aws-load-balancer-webhook-service"'
