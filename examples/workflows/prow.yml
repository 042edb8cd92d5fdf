# Puts a pull request's failed Prow jobs in its one comment, from forks too. It works once it is on the default branch.
name: Triage Prow jobs

on: status

permissions:
  actions: read # the workflows that share the comment
  contents: read
  pull-requests: write
  statuses: read

jobs:
  # Passing jobs count too: they mark the comment resolved.
  triage:
    if: github.event.state != 'pending' && contains(github.event.target_url, '/view/gs/')
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: OWNER/kops-triage@v1
