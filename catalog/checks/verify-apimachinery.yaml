slug: verify-apimachinery
title: 'Generated API code is out of date: run `make apimachinery`'
errorMessage: Detected that apimachinery is not up to date
otherMessages:
  - "To fix: run 'make apimachinery'"
area: checks
deterministic: true
documentation: >-
  An API type changed, and the conversions, deep copies or clients that are generated from it were not committed.
solutions:
  - Run `make apimachinery` and commit the result. A new field usually needs `make crds` too.
examples:
  match:
    - "Detected that apimachinery is not up to date; run 'make apimachinery'"
  noMatch:
    - 'hack/verify-apimachinery.sh'
