slug: cert-manager-missing
title: Something needs cert-manager, which is not installed
errorMessage: no matches for kind %q in version "cert-manager.io/
otherMessages:
  - requires that cert manager is enabled
  - the server could not find the requested resource (%sissuers.cert-manager.io)
area: addons
documentation: >-
  Several addons get their serving certificates from cert-manager, among them the AWS Load Balancer Controller, the pod
  identity webhook and a secure metrics-server.
solutions:
  - products: [kops]
    text: >-
      If you install cert-manager yourself, set both `spec.certManager.enabled: true` and `spec.certManager.managed:
      false`.
    applies: update
  - products: [kops]
    warning: >-
      A cluster can have only one cert-manager; check first with `kubectl get deployments -A | grep cert-manager`.
    text: 'Otherwise set `spec.certManager.enabled: true` alone, so that kOps installs it.'
    applies: update
  - products: [eks, kubeadm]
    text: Install cert-manager with its CRDs before the manifests that use it.
links:
  - title: cert-manager on kOps
    url: https://kops.sigs.k8s.io/addons/#cert-manager
examples:
  match:
    - 'spec.awsLoadBalancerController: Forbidden: AWS Load Balancer Controller requires that cert manager is enabled'
    - 'unable to recognize "issuer.yaml": no matches for kind "Issuer" in version "cert-manager.io/v1"'
