slug: go-vendor-inconsistent
title: 'vendor/ does not match go.mod: run `go mod vendor`'
errorMessage: 'go: inconsistent vendoring in'
otherMessages:
  - is explicitly required in go.mod, but not marked as explicit in vendor/modules.txt
area: dependencies
deterministic: true
documentation: '`go.mod` changed, and `vendor/modules.txt` still lists the earlier versions.'
solutions:
  - Run `go mod vendor` (in kOps, `make gomod`) and commit the result.
examples:
  match:
    - 'go: inconsistent vendoring in /src/app:'
  noMatch:
    - 'go mod vendor'
