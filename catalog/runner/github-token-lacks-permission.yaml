slug: github-token-lacks-permission
title: The job's GitHub token lacks a permission
errorMessage: Resource not accessible by integration
area: runner
documentation: >-
  `GITHUB_TOKEN` has only what the workflow's `permissions` give it, and is read-only for a pull request from a fork.
solutions:
  - Add the permission that this step needs to the job's `permissions`, or skip the step for forks.
examples:
  match:
    - '##[error]Resource not accessible by integration'
  noMatch:
    - 'GITHUB_TOKEN Permissions'
