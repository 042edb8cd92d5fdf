name: kops-triage
description: Says which error matters in a failed kOps job or a kOps issue, what it means and what to try.
branding:
  icon: search
  color: blue

inputs:
  github-token:
    description: The token with which to read logs and to write comments, labels and tracking issues.
    default: ${{ github.token }}
  log-files:
    description: Logs, folders, archives or JUnit reports to diagnose, one glob a line. For use in the job that failed.
  manifests:
    description: Cluster and InstanceGroup files to check against kOps' schema, one glob a line. The step fails on a problem.
  kops-version:
    description: The kOps release that will read the manifests, in quotes, such as '1.30'. By default, the newest source.
  run-id:
    description: The run to triage. By default, the run of a workflow_run event, or else the present run.
  config:
    description: The path of the configuration file on the default branch, if it is not .github/kops-triage.yml.
  tracking-issues:
    description: Whether to keep an issue for each failure on the default branch. Overrides the configuration.
  rerun:
    description: Whether to re-run failed jobs once, where all are flaky or infrastructure. Overrides the configuration.
  log-hosts:
    description: The hosts from which logs linked in an issue may be read, one a line, or "none". Replaces the default list.
  bot-login:
    description: The login that github-token writes as, such as my-app[bot]. Needed only with a GitHub App's token.
  job-status:
    description: The status of the job that runs this step. Leave it as it is.
    default: ${{ job.status }}
  health:
    description: Triage nothing, and write what to mend first in the repository's recent runs to the job summary.
    default: 'false'
  dry-run:
    description: Show what would change on GitHub, and change nothing.
    default: 'false'

outputs:
  cause:
    description: The catalog slug of the leading error. Empty where there is none, or the catalog lacks it.
  classification:
    description: Whose failure it is (new, unknown, broken-on-base, flaky or infrastructure). Empty where nothing failed.
  report:
    description: The path of a JSON file that holds the Report.

runs:
  using: node24
  main: dist/action.js
