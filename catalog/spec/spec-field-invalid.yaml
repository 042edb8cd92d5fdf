slug: spec-field-invalid
title: The spec has a value that kOps does not accept
errorMessage: 'spec.%s: Invalid value:'
captures: [field]
otherMessages:
  - 'spec.%s: Unsupported value:'
  - 'spec.%s: Duplicate value:'
unless:
  - '" is invalid:'
  - Error from server
  - admission webhook
  - error when creating
area: spec
symptomOf:
  - spec-feature-removed
  - etcd-members-invalid
  - cluster-name-invalid
  - kubernetes-version-invalid
generic: true
distinguishedBy: [field]
products: [kops]
documentation: >-
  kOps validates the spec before it changes anything, and it rejected the value of the spec's {field}. The rest of the
  line gives the rule, or the values that are allowed.
commonSituations:
  - The value has a typing mistake; names are case-sensitive.
  - The value is not supported on this cloud or by this kOps release.
solutions:
  - >-
    If you set that field, correct it in your manifest, or with `kops edit cluster --name {cluster}` or `kops edit ig`.
    For a pinned addon version, remove the field to get the one that this kOps ships.
  - >-
    If kOps chose the value, or it is valid by the rule in the message, this may be a bug: try the latest patch release.
links:
  - title: The cluster spec
    url: https://kops.sigs.k8s.io/cluster_spec/
filePath: pkg/apis/kops/validation/validation.go
examples:
  match:
    - 'Error: spec.networking.cilium.version: Invalid value: "v1.9.0": Only version 1.18 is supported'
    - 'spec.role: Unsupported value: "Worker": supported values: "ControlPlane", "Node", "Bastion"'
  noMatch:
    - 'The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 80: provided port is not in the valid range'
