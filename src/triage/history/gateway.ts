import type { FlakeIssue } from '../../history/classify.js';

/** What history needs of GitHub beyond the runs themselves. */
export interface HistoryGateway {
  /** An issue of any repository, given as `owner/name`. */
  flakeIssue(repository: string, number: number): Promise<FlakeIssue>;
}
