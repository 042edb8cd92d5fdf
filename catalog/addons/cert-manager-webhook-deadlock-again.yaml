slug: cert-manager-webhook-deadlock-again
title: cert-manager and the load balancer controller wait for each other
errorMessage: 'Kind=Service kube-system/cert-manager-%sfailed calling webhook "mservice.elbv2.k8s.aws"'
area: addons
products: [kops]
clouds: [aws]
versions: '>=1.35.0'
bug:
  introducedIn: '1.35'
  fixedIn: [1.35.1, 1.36.0-alpha.1]
  pullRequests: [17999]
  otherCause: >-
    A load balancer controller from your own chart or manifests brings its own webhook, which no kOps release changes.
documentation: >-
  The controller's webhook must approve new Services, but cannot start until cert-manager has issued its certificate. An
  update of cert-manager dropped the label by which that webhook exempts it.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
  - For a new cluster, you can also enable `awsLoadBalancerController` only once cert-manager is running.
examples:
  match:
    - 'error from apply on /v1, Kind=Service kube-system/cert-manager-cainjector: error from apply: error patching object: Internal error occurred: failed calling webhook "mservice.elbv2.k8s.aws": failed to call webhook: Post "https://aws-load-balancer-webhook-service.kube-system.svc:443/mutate-v1-service?timeout=10s": no endpoints available for service "aws-load-balancer-webhook-service"'
  noMatch:
    - 'Internal error occurred: failed calling webhook "mservice.elbv2.k8s.aws": no endpoints available for service "aws-load-balancer-webhook-service"'
