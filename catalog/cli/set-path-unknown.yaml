slug: set-path-unknown
title: The path given to --set or --override is not a field of the spec
errorMessage: field %s not found in *Cluster
captures: [path]
otherMessages:
  - field %s not found in *InstanceGroup
  - 'unhandled field: "%s"'
  - 'unhandled override: "%s"'
  - cannot parse field path %q
area: cli
distinguishedBy: [path]
deterministic: true
products: [kops]
documentation: >-
  These flags take `path=value`, and follow kOps's internal field names, which differ from the YAML in places.
commonSituations:
  - >-
    The field has moved in the internal API: `spec.networkCIDR`, for example, is `spec.networking.networkCIDR`.
  - The field is newer than this kOps, or is misspelt.
solutions:
  - >-
    Look the path up in `pkg/apis/kops/cluster.go` at your release's tag, or make the change in the YAML with `kops edit
    cluster` or `kops replace -f FILE`.
needs: [commands]
filePath: util/pkg/reflectutils/access.go
examples:
  match:
    - 'Error: field spec.networkCIDR not found in *Cluster'
    - 'unhandled field: "spec.kubelet.maxPods=50"'
