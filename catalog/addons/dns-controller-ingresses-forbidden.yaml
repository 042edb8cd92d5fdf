slug: dns-controller-ingresses-forbidden
title: dns-controller is not allowed to watch Ingresses
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:dns-controller" cannot list resource "ingresses"'
area: addons
products: [kops]
bug:
  fixedIn: [1.23.3, 1.24.0-beta.2]
  pullRequests: [13750]
documentation: >-
  Its role named the API group `networking` in place of `networking.k8s.io`, so `watchIngress` made no records.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'ingresses is forbidden: User "system:serviceaccount:kube-system:dns-controller" cannot list resource "ingresses" in API group "networking.k8s.io" at the cluster scope'
  noMatch:
    - 'ingresses is forbidden: User "system:serviceaccount:shop:web" cannot list resource "ingresses" in API group "networking.k8s.io" at the cluster scope'
