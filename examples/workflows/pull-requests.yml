# One comment on each pull request whose workflows fail, from forks too. It works once it is on the default branch.
name: Triage pull requests

on:
  workflow_run:
    workflows: [e2e] # the names of your workflows
    types: [completed]

permissions:
  actions: read
  checks: read
  contents: read
  pull-requests: write

jobs:
  # Passing runs count too: they mark the comment resolved.
  triage:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: OWNER/kops-triage@v1
