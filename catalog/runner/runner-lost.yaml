slug: runner-lost
title: The machine running the job went away
errorMessage: The runner has received a shutdown signal
otherMessages:
  - runner%slost communication with the server
  - Job pod was evicted by the cluster
  - Pod got deleted unexpectedly
area: runner
symptomOf: [out-of-memory, disk-full]
generic: true
infrastructure: true
documentation: >-
  The runner was shut down or stopped answering in the middle of the job, so no step reported a failure of its own.
commonSituations:
  - The job used all of the machine's memory or disk.
  - The runner was a spot instance, or an autoscaler removed it.
solutions:
  - Run the job again. If it dies at the same point, lower its parallelism or use a larger runner.
  - 'If the job creates cloud resources, look for what it left: its clean-up did not run.'
examples:
  match:
    - '##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped, or a manually started runner is canceled.'
    - 'The self-hosted runner: builder-1 lost communication with the server. Verify the machine is running and has a healthy network connection.'
