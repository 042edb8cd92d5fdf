slug: aws-feature-gate-removed
title: This kOps sets a feature gate that Kubernetes 1.31 has removed
errorMessage: 'unrecognized feature gate: InTreePluginAWSUnregister'
area: nodeup
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.31.0-alpha.1]
  pullRequests: [16708]
documentation: >-
  kOps set `InTreePluginAWSUnregister` on the kubelet and the control plane, which exit on a gate that they do not know.
solutions:
  - text: >-
      Use a kOps at least as new as the Kubernetes minor version, and remove the gate from any `featureGates` in the
      spec.
    applies: rolling-update
examples:
  match:
    - '"command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: InTreePluginAWSUnregister"'
  noMatch:
    - 'unrecognized feature gate: DynamicKubeletConfig'
