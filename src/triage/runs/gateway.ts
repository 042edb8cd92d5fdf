import type { IssueEdit } from '../../plan/change.js';
import type { Issue } from '../../plan/github-state.js';
import type { ProwStatus } from '../../plan/runs/prow-status.js';
import type { Branch } from '../../plan/runs/selection.js';
import type { Job, PullRequest, Run } from '../../report/run.js';

/** What the triage of runs needs of one repository on GitHub. */
export interface RunGateway {
  /** The latest attempt unless one is named. Null where there is no such run. */
  run(id: number, attempt?: number): Promise<Run | null>;
  runsAtCommit(sha: string): Promise<Run[]>;
  /** One page of runs, newest first. A fork's branch of the same name matches too. */
  latestRuns(filter: { branch?: string; event?: string; workflowId?: number }): Promise<Run[]>;
  jobs(runId: number, attempt: number): Promise<Job[]>;
  /** The messages of a job's errors, and of GitHub's own notices about it. None where the token cannot read them. */
  annotations(job: Job): Promise<string[]>;
  /** The latest of each Prow job at a commit. Null where they cannot be listed. */
  prowStatuses(sha: string): Promise<ProwStatus[] | null>;
  /** Succeeds if the run is going again already. Throws `RefusedRerun` for any other failure. */
  rerunFailedJobs(runId: number): Promise<void>;
  /** Throws `UnreadableLog` where the log cannot be had, before its first byte or after any. */
  log(jobId: number): AsyncIterable<Uint8Array>;
  openPullRequests(head: Branch): Promise<PullRequest[]>;
  /** Null where it is closed, or there is none. */
  openPullRequest(number: number): Promise<PullRequest | null>;
  defaultBranch(): Promise<string>;
  /** Open and closed, oldest first. */
  issuesLabelled(label: string): Promise<Issue[]>;
  createIssue(issue: { title: string; body: string; labels: string[] }): Promise<void>;
  editIssue(number: number, edit: IssueEdit): Promise<void>;
}

/** The message completes "because ...". */
export class UnreadableLog extends Error {
  override readonly name = 'UnreadableLog';
}

export class RefusedRerun extends Error {
  override readonly name = 'RefusedRerun';

  constructor(
    readonly runId: number,
    readonly lacksPermission: boolean,
    reason: string,
  ) {
    super(`The failed jobs of run ${runId} were not re-run. ${reason}`);
  }
}
