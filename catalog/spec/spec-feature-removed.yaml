slug: spec-feature-removed
title: The spec uses a feature that has been removed
errorMessage: has been removed on Kubernetes
otherMessages:
  - Docker CRI support was removed in Kubernetes
  - Weave is no longer supported
  - is not supported for Kubernetes >=
  - message: 'Forbidden: support for %s has been removed'
    captures: [feature]
  - support for Legacy mode removed as of Kubernetes
  - legacy IAM permissions are no longer supported
  - classic networking is not supported
  - insecurePort must not be set as of Kubernetes
  - admissionControl has been replaced with enableAdmissionPlugins
  - has been replaced with clusterSigningDuration
  - NodeAuthorization must be empty
area: spec
distinguishedBy: [feature]
deterministic: true
products: [kops]
documentation: >-
  A setting that used to be valid is not supported by this kOps or Kubernetes version, so kOps refuses to apply the
  spec. Nothing in the cluster has changed.
solutions:
  - >-
    Remove or replace the field that the message names, with `kops edit cluster --name {cluster}` or in your manifest.
  - text: >-
      If it is a CNI, the container runtime or the etcd provider, go back to the previous kOps and Kubernetes version
      and migrate there first.
    warning: Changing one of those replaces every machine, and a change of CNI interrupts pod traffic.
needs: [kubernetes-version]
links:
  - title: Updates and upgrades
    url: https://kops.sigs.k8s.io/operations/updates_and_upgrades/
filePath: pkg/apis/kops/validation/validation.go
examples:
  match:
    - 'spec.kubelet.networkPluginName: Forbidden: networkPluginName has been removed on Kubernetes >=1.24'
    - 'spec.networking.weave: Forbidden: Weave is no longer supported'
