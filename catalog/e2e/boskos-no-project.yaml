slug: boskos-no-project
title: Boskos had no cloud project or account to lend
errorMessage: failed to get project from boskos
otherMessages:
  - boskos failed to acquire
  - failed to make boskos client
area: e2e
infrastructure: true
documentation: >-
  The job leases a project from a shared pool before it starts, and none came free in time, or Boskos did not answer.
  The change under test is not at fault.
solutions:
  - >-
    Run the job again later. If many jobs fail in this way, the pool is exhausted or its janitor is stuck, which is for
    the owners of the CI to repair.
filePath: tests/e2e/kubetest2-kops/deployer/common.go
examples:
  match:
    - 'Error: init failed to get project from boskos: boskos failed to acquire project: resources not found'
