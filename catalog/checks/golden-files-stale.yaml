slug: golden-files-stale
title: "A test's expected files include some that kOps no longer generates: delete them"
errorMessage: 'integration_test.go:%d: unexpected data files:'
area: checks
deterministic: true
documentation: >-
  The names in the test's `data/` folder differ from those that kOps wrote. `hack/update-expected.sh` adds files but
  never removes one.
solutions:
  - Run `hack/update-expected.sh`, then `git rm` the files that the diff after this line marks with `-`.
examples:
  match:
    - '    integration_test.go:735: unexpected data files:'
  noMatch:
    - 'warning: skipping unexpected data files: notes.txt'
