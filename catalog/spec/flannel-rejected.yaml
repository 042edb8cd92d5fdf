slug: flannel-rejected
title: This kOps rejects Flannel on Kubernetes 1.28 and later
errorMessage: 'Forbidden: Flannel is not supported for Kubernetes >= 1.28'
area: spec
deterministic: true
products: [kops]
bug:
  fixedIn: [1.32.0]
  pullRequests: [17179]
documentation: Flannel was blocked while its addon was out of date, and allowed again once that was updated.
solutions:
  - text: Move to a kOps with the fix before you upgrade Kubernetes. There is no need to change the CNI.
    lacksFix: true
examples:
  match:
    - 'spec.networking.flannel: Forbidden: Flannel is not supported for Kubernetes >= 1.28'
  noMatch:
    - 'spec.networking.canal: Forbidden: Canal is not supported for Kubernetes >= 1.28'
