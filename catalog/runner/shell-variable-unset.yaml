slug: shell-variable-unset
title: A script reads a variable that is not set
errorMessage: ': line %d: %s: unbound variable'
captures: [_, variable]
distinguishedBy: [variable]
area: runner
documentation: The script runs with `set -u`, and nothing gave `{variable}` a value.
solutions:
  - >-
    Set `{variable}` in the job's environment, or give it a default where the script reads it, as in `${NAME:-}`.
examples:
  match:
    - './run-test.sh: line 31: CLUSTER_NAME: unbound variable'
  noMatch:
    - 'Error: unbound variable foo'
