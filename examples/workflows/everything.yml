# Issues, pull requests and tracking issues, in one file. It works once it is on the default branch.
name: Triage

on:
  issues:
    types: [opened, edited, reopened, labeled, unlabeled]
  issue_comment:
    types: [created, edited, deleted]
  workflow_run:
    workflows: [e2e, nightly] # the names of your workflows
    types: [completed]

permissions: {}

jobs:
  issue:
    if: >-
      github.event.issue && !github.event.issue.pull_request && github.event.sender.type != 'Bot' &&
      (github.event_name == 'issues' || github.event.comment.user.login == github.event.issue.user.login ||
      contains(github.event.comment.body, 'kops-triage') || contains(github.event.comment.body, '```'))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    # A group keeps one waiting job, so only events that stand in for each other share one.
    concurrency: kops-triage-issue-${{ github.event.issue.number }}-${{ github.event.comment.id || github.event.sender.id }}
    permissions:
      contents: read
      issues: write
      pull-requests: read # the fix of an earlier issue
    steps:
      - uses: OWNER/kops-triage@v1

  # Passing runs count too: they resolve comments and close tracking issues.
  run:
    if: github.event.workflow_run
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read
      checks: read
      contents: read
      issues: write
      pull-requests: write
    steps:
      - uses: OWNER/kops-triage@v1
        with:
          tracking-issues: true
