# A job cannot download its own log, so it keeps a copy. The diagnosis goes to the job summary and the annotations.
name: e2e

on: pull_request

permissions:
  contents: read

concurrency:
  group: e2e-${{ github.ref }}
  cancel-in-progress: true

jobs:
  e2e:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Naming the shell turns on pipefail, without which tee would hide the failure.
      - run: ./hack/e2e.sh 2>&1 | tee e2e.log
        shell: bash
      - if: failure()
        uses: OWNER/kops-triage@v1
        with:
          log-files: e2e.log
