slug: verify-golangci-lint
title: 'The linter found problems: run `hack/verify-golangci-lint.sh`'
errorMessage: 'You can test via "./hack/verify-golangci-lint.sh"'
area: checks
role: symptom
deterministic: true
documentation: Each finding is printed above this line, with its file, its line and the linter's name.
solutions:
  - Mend the findings by hand, then run `hack/verify-golangci-lint.sh` until it passes.
examples:
  match:
    - 'Please review the above warnings. You can test via "./hack/verify-golangci-lint.sh"'
  noMatch:
    - 'Congratulations! All files are passing lint :-)'
