slug: feature-gate-rejected
title: A Kubernetes component exits on a feature gate that it does not accept
errorMessage: 'unrecognized feature gate: %s'
captures: [gate]
otherMessages:
  - message: cannot set feature gate %s to %s, feature is locked
    captures: [gate, _]
area: nodeup
distinguishedBy: [gate]
deterministic: true
documentation: >-
  A gate is locked once its feature is stable, and removed a few releases later. A component that is given a removed
  gate, or the other value for a locked one, does not start.
commonSituations:
  - The gate was left in the configuration through a Kubernetes upgrade.
  - The name is misspelt, or the gate is newer than this Kubernetes.
solutions:
  - products: [kops]
    text: >-
      Remove {gate} from every `featureGates` in the cluster and instance group specs. If the specs do not set it,
      upgrade kOps to the Kubernetes minor version.
    applies: update
  - products: [eks, kubeadm]
    text: Remove {gate} from the component's `--feature-gates` flag or configuration file.
needs: [kubernetes-version]
links:
  - title: Removed feature gates
    url: https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates-removed/
examples:
  match:
    - '"command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: CSIMigrationAWS"'
    - 'Error: invalid argument "TTLAfterFinished=false" for "--feature-gates" flag: cannot set feature gate TTLAfterFinished to false, feature is locked to true'
