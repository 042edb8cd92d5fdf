slug: identity-webhook-budget-not-served
title: The pod identity webhook's addon uses an API that Kubernetes 1.25 has removed
errorMessage: 'resource mapping not found for name: "pod-identity-webhook" namespace: "kube-system" from "/tmp/channel%sno matches for kind "PodDisruptionBudget" in version "policy/v1beta1"'
area: addons
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.24.5, 1.25.3, 1.26.0-alpha.2]
  pullRequests: [14442]
documentation: kOps still wrote its PodDisruptionBudget as `policy/v1beta1`, so the addon never finishes applying.
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
examples:
  match:
    - 'error: resource mapping not found for name: "pod-identity-webhook" namespace: "kube-system" from "/tmp/channel123456/manifest.yaml": no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"'
  noMatch:
    - 'unable to recognize "app.yaml": no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"'
