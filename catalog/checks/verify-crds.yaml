slug: verify-crds
title: 'The CRDs are out of date: run `make crds`'
errorMessage: Detected that CRD generation is needed
otherMessages:
  - "To fix: run 'make crds'"
area: checks
deterministic: true
documentation: The files in `k8s/crds/` are generated from the API types and their comments, and no longer match them.
solutions:
  - Run `make crds` and commit the result.
examples:
  match:
    - "Detected that CRD generation is needed; run 'make crds'"
  noMatch:
    - 'hack/verify-crds.sh'
