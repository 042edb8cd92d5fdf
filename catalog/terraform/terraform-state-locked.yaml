slug: terraform-state-locked
title: Another run holds the lock on the Terraform state
errorMessage: Error acquiring the state lock
area: terraform
documentation: >-
  Terraform locks its state during a plan or an apply. A run that was killed leaves the lock behind; the `Lock
  Info` in the error says whose it is and since when.
solutions:
  - Wait for the other run, or add `-lock-timeout=10m`.
  - text: If that run is dead, run `terraform force-unlock <id>`.
    warning: Unlocking during a live run can corrupt the state.
  - where: ci
    text: Put the jobs that share the state in one `concurrency` group, without `cancel-in-progress`.
examples:
  match:
    - 'Error: Error acquiring the state lock'
