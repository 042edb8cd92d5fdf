slug: golden-output-differs
title: 'Generated output differs from the expected files: run `hack/update-expected.sh`'
errorMessage: 'output did not match expected for %q'
captures: [file]
otherMessages:
  - to update golden output automatically, run hack/update-expected.sh
area: checks
deterministic: true
documentation: >-
  These tests compare what kOps generates with files in the repository, so any change to a manifest, a task or a default
  shows here.
solutions:
  - >-
    If the difference is intended, run `hack/update-expected.sh`, review what it changed and commit that. The script
    itself fails while it rewrites files; a second run passes.
examples:
  match:
    - '    compare.go:85: output did not match expected for "/src/kops/tests/integration/update_cluster/minimal/kubernetes.tf"'
  noMatch:
    - 'output did not match the snapshot'
