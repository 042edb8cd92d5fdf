slug: verify-codegen
title: 'Generated task code is out of date: run `make codegen`'
errorMessage: '_fitask.go" differs; first existing/expected diff'
area: checks
deterministic: true
documentation: >-
  The `_fitask.go` files are generated from the types marked `+kops:fitask`, and one no longer matches its type.
solutions:
  - Run `make codegen` and commit the result.
examples:
  match:
    - 'errors in package "k8s.io/kops/upup/pkg/fi/cloudup/awstasks": output for "awstasks/vpc_fitask.go" differs; first existing/expected diff: '
  noMatch:
    - 'output for "v1/zz_generated.deepcopy.go" differs; first existing/expected diff: '
