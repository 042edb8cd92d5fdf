slug: spec-field-required
title: The spec lacks a field that kOps requires
errorMessage: 'spec.%s: Required value'
captures: [field]
unless:
  - '" is invalid'
  - Error from server
  - admission webhook
  - error when creating
area: spec
symptomOf: [etcd-members-invalid, cluster-name-invalid, zones-not-given]
generic: true
distinguishedBy: [field]
deterministic: true
products: [kops]
documentation: kOps validates the spec before it changes anything, and the spec's {field} is empty.
commonSituations:
  - The field is misspelt or wrongly indented, so it was dropped when the file was read.
  - Another setting that you turned on needs it.
solutions:
  - Set the field in your manifest, or with `kops edit cluster --name {cluster}` or `kops edit ig`.
  - To see a complete manifest to compare with, run `kops create cluster` with `--dry-run -o yaml`.
  - 'If `kops create cluster` wrote the spec and you have not edited it, this is a bug: try the latest patch release.'
links:
  - title: Managing a cluster with a manifest
    url: https://kops.sigs.k8s.io/manifests_and_customizing_via_api/
filePath: pkg/apis/kops/validation/validation.go
examples:
  match:
    - 'Error: spec.networking.flannel.backend: Required value: Flannel backend must be specified'
  noMatch:
    - 'Deployment.apps "web" is invalid: spec.selector: Required value'
