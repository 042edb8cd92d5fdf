slug: kube-router-rejected
title: This kOps rejects kube-router on Kubernetes 1.28 and later
errorMessage: 'Forbidden: kube-router is not supported for Kubernetes >= 1.28'
area: spec
deterministic: true
products: [kops]
bug:
  fixedIn: [1.28.2, 1.29.0-alpha.3]
  pullRequests: [16110]
documentation: kube-router was blocked while its addon was out of date, and allowed again once that was updated.
solutions:
  - text: Move to a kOps with the fix before you upgrade Kubernetes. There is no need to change the CNI.
    lacksFix: true
examples:
  match:
    - 'spec.networking.kubeRouter: Forbidden: kube-router is not supported for Kubernetes >= 1.28'
  noMatch:
    - 'spec.networking.kubeRouter: Forbidden: kube-router does not support IPv6'
