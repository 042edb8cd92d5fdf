import type { Branch } from '../../plan/runs/selection.js';
import type { PullRequest } from '../../plan/runs/pull-request.js';
import type { LabelledIssue } from '../../plan/runs/tracking-issue.js';
import type { Job, Run } from '../../report/run.js';

/** What the triage of runs needs of one repository on GitHub. */
export interface RunGateway {
  /** The latest attempt unless one is named. Null where there is no such run. */
  run(id: number, attempt?: number): Promise<Run | null>;
  runsAtCommit(sha: string): Promise<Run[]>;
  /** One page of runs, newest first. A fork's branch of the same name matches too. */
  latestRuns(filter: { branch: string; event?: string; workflowId?: number }): Promise<Run[]>;
  jobs(runId: number, attempt: number): Promise<Job[]>;
  /** A job that met its time limit may be listed as merely cancelled. False where the token cannot tell. */
  ranOutOfTime(job: Job): Promise<boolean>;
  /** Throws `UnreadableLog` where the log cannot be had, before its first byte or after any. */
  log(jobId: number): AsyncIterable<Uint8Array>;
  openPullRequests(head: Branch): Promise<PullRequest[]>;
  defaultBranch(): Promise<string>;
  /** Open and closed, oldest first. */
  issuesLabelled(label: string): Promise<LabelledIssue[]>;
  createIssue(issue: { title: string; body: string; labels: string[] }): Promise<void>;
  editIssue(number: number, edit: IssueEdit): Promise<void>;
}

export interface IssueEdit {
  body?: string;
  state?: 'open' | 'closed';
  stateReason?: 'completed' | 'not_planned';
}

/** The message completes "because ...". */
export class UnreadableLog extends Error {
  override readonly name = 'UnreadableLog';
}
