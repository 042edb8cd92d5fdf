slug: autoscaler-priorities-unparsable
title: The cluster autoscaler cannot read its priority expander's settings
errorMessage: "Can't parse YAML with priorities in the configmap: yaml: unmarshal errors"
area: addons
products: [kops]
bug:
  introducedIn: '1.26'
  fixedIn: [1.28.5, 1.29.0]
  pullRequests: [16556]
  otherCause: >-
    A ConfigMap from your own chart or manifests fails in the same way, unless it maps numbers to lists of patterns.
documentation: >-
  kOps wrote the priorities as quoted strings, and the autoscaler wants numbers. It ignores them, so it may grow any
  instance group.
commonSituations:
  - when:
      manifestOmits: spec.clusterAutoscaler.enabled=true
    text: By your manifest, kOps does not manage the cluster autoscaler, so the fault is in your own ConfigMap.
    notTheBug: true
  - when:
      manifestSets: spec.clusterAutoscaler.createPriorityExpanderConfig=false
    text: By your manifest, kOps does not write this ConfigMap, so the fault is in your own.
    notTheBug: true
solutions:
  - text: Use a kOps with the fix, which corrects the addon's manifest.
    lacksFix: true
    applies: update
  - >-
    Check that the keys are plain numbers in `kubectl -n kube-system get configmap cluster-autoscaler-priority-expander
    -o yaml`.
examples:
  match:
    - "Wrong configuration for priority expander: Can't parse YAML with priorities in the configmap: yaml: unmarshal errors:"
  noMatch:
    - "Wrong configmap for priority expander, doesn't contain priorities key. Ignoring update."
