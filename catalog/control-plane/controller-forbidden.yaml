slug: controller-forbidden
title: A system component lacks a Kubernetes permission
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:%s" cannot %s resource %q'
captures: [account, verb, resource]
distinguishedBy: [account, resource]
area: control-plane
symptomOf: [cilium-version-mismatch, calico-unauthorized]
transient: true
recoveredBy:
  - Caches are synced
documentation: >-
  No role lets the service account `{account}` {verb} `{resource}`. That is normal for a few seconds while an addon is
  applied.
commonSituations:
  - The component's image is of another version than the manifest that holds its role.
solutions:
  - products: [kops]
    text: >-
      If kOps manages the addon, remove any `image` or `version` override for it. Without one, the role that kOps ships
      is at fault: please report it.
  - Otherwise, add the permission to the component's ClusterRole.
examples:
  match:
    - 'failed to list *v1.EndpointSlice: endpointslices.discovery.k8s.io is forbidden: User "system:serviceaccount:kube-system:coredns" cannot list resource "endpointslices" in API group "discovery.k8s.io" at the cluster scope'
  noMatch:
    - 'pods is forbidden: User "system:serviceaccount:shop:default" cannot list resource "pods"'
