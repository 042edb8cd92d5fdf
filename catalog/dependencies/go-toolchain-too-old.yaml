slug: go-toolchain-too-old
title: The job's Go is older than the module requires
errorMessage: 'requires go >= %s (running go %s'
captures: [required, _]
otherMessages:
  - message: 'note: module requires Go %s'
    captures: [required]
  - message: "invalid go version '%s': must match format"
    captures: [required]
  - 'unknown directive: toolchain'
  - used to build golangci-lint is lower than the targeted Go version
area: dependencies
deterministic: true
documentation: The `go` line of a `go.mod` is a minimum, and the Go in use, or the one that built the tool, is older.
solutions:
  - >-
    Raise the Go version of the job, image or tool. With `actions/setup-go`, `go-version-file: go.mod` keeps the two in
    step.
examples:
  match:
    - 'go: go.mod requires go >= 1.25.0 (running go 1.24.4; GOTOOLCHAIN=local)'
  noMatch:
    - 'go: example.com/widget@v1.2.0 requires go >= 1.25.0; switching to go1.25.3'
