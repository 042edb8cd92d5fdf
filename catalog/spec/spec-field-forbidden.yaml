slug: spec-field-forbidden
title: The spec has a setting that kOps does not allow here
errorMessage: 'spec.%s: Forbidden:'
captures: [field]
unless:
  - '" is invalid'
  - 'is forbidden:'
  - Error from server
  - admission webhook
  - error when creating
area: spec
symptomOf:
  - spec-feature-removed
  - cert-manager-missing
  - spec-field-immutable
  - etcd-members-invalid
generic: true
distinguishedBy: [field]
deterministic: true
products: [kops]
documentation: >-
  kOps validates the spec before it changes anything, and it rejected the spec's {field}. The text after `Forbidden` gives
  the rule.
commonSituations:
  - The setting conflicts with another one, or is not available on this cloud.
  - The setting was valid for an earlier kOps or Kubernetes version.
  - kOps checks the rule before it fills in a default, which is a bug.
solutions:
  - >-
    If you set that field, change or remove it in your manifest, or with `kops edit cluster --name {cluster}` or `kops
    edit ig`. The path in the message is kOps's internal one, and can differ a little from the YAML.
  - >-
    If you never set it, or the rule is already met by a default, the fault may be kOps's. Write the value out in the
    manifest, or try the latest patch release.
needs: [manifest]
links:
  - title: The cluster spec
    url: https://kops.sigs.k8s.io/cluster_spec/
filePath: pkg/apis/kops/validation/validation.go
examples:
  match:
    - 'Error: spec.kubeProxy.enabled: Forbidden: kube-router requires kubeProxy to be disabled'
  noMatch:
    - 'The StatefulSet "web" is invalid: spec.template: Forbidden: updates to statefulset spec are forbidden'
