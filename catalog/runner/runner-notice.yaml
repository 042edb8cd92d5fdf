slug: runner-notice
title: The runner printed a routine warning
errorMessage: '[warning]No files were found with the provided path'
otherMessages:
  - 'Warning: No files were found with the provided path'
  - "[warning]The process '/usr/bin/git' failed with exit code"
  - command is deprecated and will be disabled soon
  - 'Terminate orphan process: pid'
  - Process gracefully exited before %s grace period
  - Process did not exit before %s grace period
area: runner
role: harmless
documentation: >-
  These lines come from the CI system's own housekeeping, such as uploading artifacts or stopping leftover processes.
  They do not decide the job's result.
examples:
  match:
    - '##[warning]No files were found with the provided path: reports/. No artifacts will be uploaded.'
    - 'Terminate orphan process: pid (4100) (sleep)'
  noMatch:
    - '##[error]No files were found with the provided path: reports/. No artifacts will be uploaded.'
