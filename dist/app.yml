# The manifest from which `npm run setup` registers the App. GitHub's page lets you change the name.
name: kops-triage
url: https://kops.sigs.k8s.io
description: Says which error matters in a failed kOps job or a kOps issue, what it means and what to try.
public: false

default_events:
  - issues
  - issue_comment
  - workflow_run
  - status

default_permissions:
  actions: read # runs, jobs, logs and artifacts; `runs.rerun` needs write
  checks: read # the annotations of a job that timed out or has no log
  contents: read # .github/kops-triage.yml and the repository's own catalog entries
  issues: write # comments, labels and tracking issues
  metadata: read # required of every App
  pull_requests: write # the comment on a pull request
  statuses: read # Prow's jobs
