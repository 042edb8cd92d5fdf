slug: verify-shellcheck
title: 'ShellCheck found problems: run `hack/verify-shellcheck.sh`'
errorMessage: 'Errors from shellcheck:'
area: checks
deterministic: true
documentation: Each finding follows this line, with its script, its line and an `SC` code.
solutions:
  - Mend the findings by hand, then run `hack/verify-shellcheck.sh` until it passes.
examples:
  match:
    - 'Errors from shellcheck:'
  noMatch:
    - 'Using shellcheck 0.9.0 docker image.'
