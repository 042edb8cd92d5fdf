slug: cilium-pod-annotations-fail
title: kOps cannot render Cilium's manifest when it has pod annotations
errorMessage: 'networking.cilium.io%swrong type for value; expected string; got map[string]string'
area: networking
deterministic: true
products: [kops]
versions: <1.25.0
bug:
  introducedIn: '1.24'
  fixedIn: [1.25.0-beta.1]
  pullRequests: [14111]
documentation: The template treated `agentPodAnnotations` as text, although it is a map.
solutions:
  - text: Use a kOps with the fix.
    lacksFix: true
  - Or remove `spec.networking.cilium.agentPodAnnotations`.
examples:
  match:
    - 'error executing template "addons/networking.cilium.io/k8s-1.16-v1.11.yaml": template: executing at <8>: wrong type for value; expected string; got map[string]string'
  noMatch:
    - 'template: cluster.yaml:12: wrong type for value; expected string; got map[string]string'
