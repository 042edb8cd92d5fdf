slug: verify-shellcheck-exemptions
title: 'The list of scripts exempt from ShellCheck is stale: edit `hack/.shellcheck_failures`'
errorMessage: Some files in hack/.shellcheck_failures are passing shellcheck
otherMessages:
  - Some files in hack/.shellcheck_failures do not exist anymore
  - .shellcheck_failures is not in alphabetical order
area: checks
deterministic: true
documentation: The list must be sorted, and may name only scripts that exist and still fail.
solutions:
  - >-
    Remove the scripts named after this line from `hack/.shellcheck_failures`, and sort it with `LC_ALL=C sort`.
examples:
  match:
    - 'Some files in hack/.shellcheck_failures are passing shellcheck. Please remove them.'
  noMatch:
    - 'Congratulations! All shell files are passing lint (excluding those in hack/.shellcheck_failures).'
