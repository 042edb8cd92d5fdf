# A nightly job has no pull request, so a later job of the same run keeps an issue for each failure.
name: nightly

on:
  schedule:
    - cron: '17 2 * * *'

permissions: {}

jobs:
  e2e:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
      - run: ./hack/e2e.sh

  triage:
    needs: e2e
    # Not failure(): it takes three passes to close an issue.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read
      checks: read
      contents: read
      issues: write
    steps:
      - uses: OWNER/kops-triage@v1
        with:
          tracking-issues: true
