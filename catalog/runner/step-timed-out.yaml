slug: step-timed-out
title: The job ran out of time
errorMessage: The action '%s' has timed out after %d minutes
captures: [step, minutes]
otherMessages:
  - The background step '%s' has timed out after %d minutes
  - has exceeded the maximum execution time of
  - message: Process did not finish before %s timeout
    captures: [_]
  - The action has timed out.
area: runner
role: symptom
generic: true
distinguishedBy: [step]
documentation: >-
  The CI system stopped the step or the job at its time limit. The last output before this line shows what it was
  waiting for.
commonSituations:
  - A command hung, or was retrying something that could not succeed.
  - The work has grown, or the runner was slow.
solutions:
  - >-
    If the output had stopped or was repeating itself, give that command a shorter timeout of its own, so that it fails
    with a reason.
  - If it was still making progress, raise `timeout-minutes`, or `decoration_config.timeout` on Prow.
examples:
  match:
    - "##[error]The action 'Run tests' has timed out after 30 minutes."
    - 'The job running on runner GitHub Actions 2 has exceeded the maximum execution time of 360 minutes.'
    - '{"component":"entrypoint","level":"error","msg":"Process did not finish before 2h0m0s timeout"}'
