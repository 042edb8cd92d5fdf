slug: verify-boilerplate
title: 'A file lacks the licence header: run `hack/update-header.sh`'
errorMessage: 'FAIL: Boilerplate header is wrong for: %s'
captures: [file]
area: checks
deterministic: true
documentation: Each source file must begin with the header in `hack/boilerplate/`, and `{file}` does not.
solutions:
  - >-
    Run `hack/update-header.sh` and commit the result. If the file has a header that differs, remove that first.
examples:
  match:
    - 'FAIL: Boilerplate header is wrong for: pkg/model/widget.go'
  noMatch:
    - 'hack/verify-boilerplate.sh'
