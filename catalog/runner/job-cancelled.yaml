slug: job-cancelled
title: The job was stopped before it finished
errorMessage: The operation was canceled.
otherMessages:
  - Entrypoint received interrupt
  - Canceling since a higher priority waiting request
  - The run was canceled by
  - The job was canceled because
  - The strategy configuration was canceled because
unless:
  - Exception
area: runner
role: symptom
symptomOf: [step-timed-out, runner-lost]
generic: true
documentation: The job was stopped from outside. The log does not say why, but the run's summary page does.
commonSituations:
  - The job reached its time limit.
  - A newer run in the same concurrency group replaced it, or someone cancelled it.
  - Another job of the matrix failed, and `fail-fast` is on.
solutions:
  - >-
    Look at the last output before this line. After a long silence, that command hung: give it a timeout and a retry of
    its own.
  - >-
    If the job creates cloud resources, check that its clean-up ran; on GitHub that step needs `if: always()`.
examples:
  match:
    - '##[error]The operation was canceled.'
    - '{"component":"entrypoint","level":"error","msg":"Entrypoint received interrupt: terminated"}'
  noMatch:
    - 'System.OperationCanceledException: The operation was canceled.'
