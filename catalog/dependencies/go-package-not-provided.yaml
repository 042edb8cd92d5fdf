slug: go-package-not-provided
title: No module in go.mod provides an imported package
errorMessage: 'no required module provides package %s; to add it'
captures: [package]
otherMessages:
  - 'cannot find module providing package %s: import lookup disabled'
  - message: 'found (%s), but does not contain package %s'
    captures: [_, package]
distinguishedBy: [package]
area: dependencies
deterministic: true
documentation: The code imports `{package}`, which is neither in this module nor in one that it requires.
solutions:
  - >-
    For another module's package, run `go get {package}` and `go mod tidy`, then `go mod vendor` if you vendor.
  - >-
    For one of your own, check the import path, and that the folder is committed or generated before this step.
examples:
  match:
    - 'main.go:8:2: no required module provides package example.com/widget/pool; to add it:'
  noMatch:
    - 'go: finding module for package example.com/widget/pool'
