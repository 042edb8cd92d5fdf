slug: service-account-forbidden
title: RBAC does not let a pod's service account make this request
errorMessage: 'is forbidden: User "system:serviceaccount:%s" cannot %s resource %q'
captures: [account, verb, resource]
unless:
  - 'system:serviceaccount:kube-system:'
area: addons
transient: true
generic: true
distinguishedBy: [account, resource]
documentation: >-
  The API server knows the pod as {account}, and no role that is bound to it allows {verb} on {resource}. For a moment
  after an addon is installed or upgraded, that is normal.
commonSituations:
  - products: [kops]
    versions: '>=1.36'
    text: The manifest has no `spec.authorization`. From kOps 1.36 that means RBAC, where it used to allow everything.
  - The workload has no Role or binding for this, or runs as another service account than the one that is bound.
solutions:
  - where: issue
    text: See what it may do with `kubectl auth can-i --list --as system:serviceaccount:{account}`.
  - Allow {verb} on {resource} in a Role or ClusterRole of your own, and bind it to that account.
  - products: [kops]
    versions: '>=1.36'
    warning: This lets every authenticated client, pods included, do anything in the cluster.
    text: >-
      If the cluster relied on the old default, `spec.authorization.alwaysAllow: {}` restores it until the roles are
      written.
links:
  - title: kOps 1.36 release notes
    url: https://kops.sigs.k8s.io/releases/1.36-notes/
examples:
  match:
    - 'pods is forbidden: User "system:serviceaccount:shop:default" cannot list resource "pods" in API group "" in the namespace "shop"'
