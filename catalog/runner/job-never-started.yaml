slug: job-never-started
title: No machine picked the job up
errorMessage: The job was not acquired by Runner
otherMessages:
  - The job was not started because
  - Pod scheduling timeout.
  - Pod pending timeout.
area: runner
generic: true
infrastructure: true
documentation: The job failed before its first step, so the change under test is not at fault.
commonSituations:
  - The CI system had an outage, or no spare capacity.
  - The job asks for a runner label, an image or resources that are not available.
  - The account has reached its spending limit.
solutions:
  - >-
    Run the job again. If it repeats, check `runs-on` and the account's billing on GitHub, or the pod's image and
    resource requests on Prow.
examples:
  match:
    - 'The job was not acquired by Runner of type hosted even after multiple attempts'
    - 'Job execution failed: Pod scheduling timeout.'
