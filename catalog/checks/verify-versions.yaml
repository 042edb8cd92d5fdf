slug: verify-versions
title: 'Version strings disagree with kops-version.go: run `hack/set-version`'
errorMessage: Detected that version generation is needed
otherMessages:
  - "To fix: run 'hack/set-version"
area: checks
deterministic: true
documentation: The release version is repeated in manifests and expected outputs, and some of them hold another one.
solutions:
  - >-
    Run `hack/set-version VERSION` with the `KOPS_RELEASE_VERSION` of `kops-version.go`, and commit the result.
examples:
  match:
    - 'Detected that version generation is needed'
  noMatch:
    - 'hack/verify-versions.sh'
