slug: aws-feature-gate-removed
title: A feature gate is set that Kubernetes 1.31 has removed
errorMessage: 'unrecognized feature gate: InTreePluginAWSUnregister'
area: nodeup
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.31.0-alpha.1]
  pullRequests: [16708]
  otherCause: >-
    The kubelet and the control plane exit on a gate that they do not know, and `featureGates` in your spec can set this
    one.
documentation: >-
  kOps set `InTreePluginAWSUnregister` on the kubelet and the control plane, which exit on a gate that they do not know.
solutions:
  - text: Use a kOps at least as new as the Kubernetes minor version.
    lacksFix: true
    applies: rolling-update
  - text: Remove the gate from any `featureGates` in the spec.
    applies: rolling-update
examples:
  match:
    - '"command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: InTreePluginAWSUnregister"'
  noMatch:
    - 'unrecognized feature gate: DynamicKubeletConfig'
