slug: kubelet-config-invalid
title: The kubelet rejects its configuration
errorMessage: failed to validate kubelet configuration
otherMessages:
  - failed to validate kubelet flags
  - failed to load kubelet config file
  - 'failed to parse kubelet flag: invalid argument'
  - 'failed to run Kubelet: failed to parse quantity'
  - 'failed to run Kubelet: cannot reserve'
  - unsupported eviction signal
  - unable to determine reserved CPU resources for static policy
  - the static policy requires systemreserved.cpu + kubereserved.cpu to be greater than zero
unless:
  - no such file or directory
area: node
symptomOf: [kubelet-cgroup-v1, feature-gate-rejected, kubelet-label-not-allowed, kubelet-unknown-flag]
deterministic: true
documentation: >-
  A setting has a value, or a combination of values, that this version of the kubelet does not accept, so it exits at
  once. The end of the line names the setting.
solutions:
  - products: [kops]
    text: >-
      Correct that field in `spec.kubelet` or `spec.masterKubelet` of the cluster, or in `spec.kubelet` of the instance
      group. kOps passes most values on unchecked.
    applies: rolling-update
  - products: [kubeadm, eks]
    text: Correct that field in the kubelet's configuration file or flags.
needs: [kubernetes-version, manifest]
examples:
  match:
    - '"command failed" err="failed to validate kubelet configuration, error: invalid configuration: imageGCLowThresholdPercent (--image-gc-low-threshold) 90 must be less than imageGCHighThresholdPercent (--image-gc-high-threshold) 85, path: &TypeMeta{}"'
  noMatch:
    - 'failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory'
