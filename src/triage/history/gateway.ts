import type { FlakeIssue } from '../../history/classify.js';
import type { Comment } from '../../plan/github-state.js';
import type { Branch } from '../../plan/runs/selection.js';
import type { PullRequest, Run } from '../../report/run.js';

export interface RatedComment extends Comment {
  up: number;
  down: number;
}

/** What history needs of GitHub beyond the runs themselves. */
export interface HistoryGateway {
  /** An issue of any repository, given as `owner/name`. */
  flakeIssue(repository: string, number: number): Promise<FlakeIssue>;
  /** The paths of the first 100 files that a pull request changes. */
  changedFiles(pull: number): Promise<string[]>;
  /** Of all workflows and branches, newest first. Pages are fetched for as long as the caller goes on. */
  runs(status?: 'failure'): AsyncIterable<Run>;
  /** From a branch, open or closed. Null where there is none. */
  latestPullRequest(head: Branch): Promise<PullRequest | null>;
  /** On all issues and pull requests, newest first, and as lazily. */
  comments(): AsyncIterable<RatedComment>;
  /** What is left of the hourly rate limit. Null where GitHub has not said. */
  quota(): { remaining: number; limit: number } | null;
}
