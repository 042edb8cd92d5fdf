slug: calico-controllers-list-forbidden
title: calico-kube-controllers is not allowed to list its own configuration
errorMessage: 'is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "kubecontrollersconfigurations"'
area: networking
products: [kops]
bug:
  introducedIn: 1.32.0
  fixedIn: [1.32.1, 1.33.0-beta.1]
  pullRequests: [17427]
  otherCause: >-
    The role is older than the Calico that runs, as when `spec.networking.calico.version` is newer than kOps' own or you
    installed Calico yourself.
documentation: Calico 3.29.2 needs `list` on that resource, and the role that kOps shipped with it did not allow that.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'unable to list KubeControllersConfiguration(default) error=connection is unauthorized: kubecontrollersconfigurations.crd.projectcalico.org "default" is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "kubecontrollersconfigurations" in API group "crd.projectcalico.org" at the cluster scope'
  noMatch:
    - 'ippools.crd.projectcalico.org is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "ippools"'
