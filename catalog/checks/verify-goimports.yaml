slug: verify-goimports
title: 'Go imports are not in order: run `make goimports`'
errorMessage: goimports failed
otherMessages:
  - 'Please run the following command: make goimports'
unless:
  - 'goimports failed:'
  - goimports failed to
  - goimports failed with
area: checks
deterministic: true
documentation: '`goimports` would change at least one file. The check does not say which.'
solutions:
  - Run `make goimports` and commit the result.
examples:
  match:
    - 'goimports failed'
  noMatch:
    - 'goimports failed: exit status 2'
