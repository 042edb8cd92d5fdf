slug: go-module-path-differs
title: A Go module is required under a path that is not its own
errorMessage: 'module declares its path as: %s'
captures: [path]
area: dependencies
deterministic: true
documentation: The module has moved or is a fork, and its `go.mod` now names it `{path}`.
solutions:
  - Import and require it as `{path}`. To use a fork under the original's name, add a `replace` line.
examples:
  match:
    - '	module declares its path as: example.org/widget'
  noMatch:
    - 'go: module example.com/widget is deprecated'
