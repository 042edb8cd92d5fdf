slug: verify-gofmt
title: 'Go files are not formatted: run `make gofmt`'
errorMessage: "FAIL: 'make gofmt' needs to be run"
area: checks
deterministic: true
documentation: The formatter would change the files that are listed after this line.
solutions:
  - Run `make gofmt` and commit the result.
  - >-
    If the check was `hack/verify-gofumpt.sh`, which prints the same words, run `hack/update-gofumpt.sh` instead.
examples:
  match:
    - "FAIL: 'make gofmt' needs to be run on the following files: "
  noMatch:
    - 'hack/verify-gofmt.sh'
