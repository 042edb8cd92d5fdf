slug: manifest-unparsable
title: kOps cannot parse the manifest
errorMessage: 'error parsing file %q: %syaml:'
captures: [file, _]
otherMessages:
  - message: 'error parsing file %q: %sjson:'
    captures: [file, _]
  - "error parsing file %q: Object '"
  - 'error parsing file %q: v1alpha'
  - into Go struct field ClusterSpec.
  - into Go struct field InstanceGroupSpec.
  - Found fields that are not recognized
area: spec
deterministic: true
products: [kops]
needs: [manifest]
documentation: The file is not valid YAML, or a field has the wrong type or is in the wrong place.
commonSituations:
  - The indentation is wrong, a key is misspelt, or a tab or an unfilled template placeholder is left in the file.
  - A number or `true` is unquoted where kOps wants a string, as in labels and feature gates.
  - A document lacks `apiVersion` or `kind`.
solutions:
  - >-
    Correct the line or field that the message names. Line numbers count from the start of each `---` document, not of
    the file.
  - To see the expected shape, run `kops create cluster` with `--dry-run -o yaml`.
links:
  - title: Managing a cluster with a manifest
    url: https://kops.sigs.k8s.io/manifests_and_customizing_via_api/
filePath: cmd/kops/create.go
examples:
  match:
    - 'Error: error parsing file "cluster.yaml": error converting YAML to JSON: yaml: line 12: did not find expected key'
    - 'json: cannot unmarshal bool into Go struct field ClusterSpec.spec.cloudLabels of type string'
