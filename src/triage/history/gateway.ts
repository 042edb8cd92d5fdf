import type { FlakeIssue } from '../../history/classify.js';
import type { Comment } from '../../plan/github-state.js';
import type { Branch } from '../../plan/runs/selection.js';
import type { Run } from '../../report/run.js';

export interface RatedComment extends Comment {
  up: number;
  down: number;
}

/** What history needs of GitHub beyond the runs themselves. */
export interface HistoryGateway {
  /** An issue of any repository, given as `owner/name`. */
  flakeIssue(repository: string, number: number): Promise<FlakeIssue>;
  /** Of all workflows and branches, newest first. Pages are fetched for as long as the caller goes on. */
  runs(status?: 'failure'): AsyncIterable<Run>;
  /** That of the latest pull request from a branch, open or closed. Null where there is none. */
  baseBranch(head: Branch): Promise<string | null>;
  /** On all issues and pull requests, newest first, and as lazily. */
  comments(): AsyncIterable<RatedComment>;
  /** What is left of the hourly rate limit. Null where GitHub has not said. */
  quota(): { remaining: number; limit: number } | null;
}
