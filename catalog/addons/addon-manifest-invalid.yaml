slug: addon-manifest-invalid
title: The API server rejects an addon's manifest
errorMessage: 'error from apply%sis invalid: '
otherMessages:
  - 'error from apply%sfailed to create typed patch object'
unless:
  - field is immutable
  - cannot change roleRef
area: addons
products: [kops]
documentation: >-
  The object that the line names was not applied, so the addon is missing or stays at its old version. kOps keeps
  retrying.
solutions:
  - text: >-
      Correct the value that the line names in that addon's section of the cluster spec. If the spec does not set it,
      this kOps may not fit the Kubernetes version.
    applies: update
needs: [kubernetes-version, manifest]
examples:
  match:
    - 'error from apply on apps/v1, Kind=DaemonSet kube-system/cilium: error patching object: DaemonSet.apps "cilium" is invalid: spec.template.spec.containers[0].resources.requests: Invalid value: "2Gi": must be less than or equal to memory limit'
  noMatch:
    - 'The Deployment "web" is invalid: spec.replicas: Invalid value: -1'
