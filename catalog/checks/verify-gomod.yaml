slug: verify-gomod
title: 'Go modules or vendor/ are out of date: run `make gomod`'
errorMessage: 'go modules are not up to date; please run: make gomod'
area: checks
deterministic: true
documentation: >-
  Tidying and vendoring changes a `go.mod`, a `go.sum` or `vendor/`. Nested modules, such as `tests/e2e`, count too.
solutions:
  - Run `make gomod` and commit the result, new files under `vendor/` included.
examples:
  match:
    - 'ERROR: go modules are not up to date; please run: make gomod'
  noMatch:
    - 'go mod tidy: ./tests/e2e'
