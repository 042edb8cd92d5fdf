slug: verify-gendocs
title: 'The command-line docs are out of date: run `make gen-cli-docs`'
errorMessage: 'FAIL: make verify-gendocs failed'
area: checks
deterministic: true
documentation: The pages in `docs/cli/` are generated from the commands' flags and help, and no longer match them.
solutions:
  - Run `make gen-cli-docs` and commit the result.
examples:
  match:
    - 'FAIL: make verify-gendocs failed, as the generated markdown docs are out of date.'
  noMatch:
    - 'cli docs up-to-date'
