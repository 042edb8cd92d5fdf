# Each Monday, the job's summary shows what to mend first: costly failures, flaky tests and pass rates.
name: CI health

on:
  schedule:
    - cron: '23 6 * * 1'
  workflow_dispatch:

permissions:
  actions: read
  contents: read
  # For the reactions to the bot's comments.
  issues: read
  pull-requests: read

concurrency: kops-triage-health

jobs:
  health:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: OWNER/kops-triage@v1
        with:
          health: true
