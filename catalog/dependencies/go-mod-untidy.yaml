slug: go-mod-untidy
title: 'go.mod or go.sum is out of date: run `go mod tidy`'
errorMessage: updates to go.mod needed
otherMessages:
  - missing go.sum entry
area: dependencies
deterministic: true
documentation: >-
  The code needs a module or a checksum that the committed files do not list, and a build never adds one itself.
solutions:
  - Run `go mod tidy` in the module that failed, and commit both `go.mod` and `go.sum`.
examples:
  match:
    - 'go: updates to go.mod needed; to update it:'
    - 'main.go:8:2: missing go.sum entry for module providing package example.com/widget (imported by example.com/app); to add:'
  noMatch:
    - 'go: downloading example.com/widget v1.2.0'
