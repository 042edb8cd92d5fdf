import { endedWell, hasFailed, type Job, type Run } from '../../report/run.js';
import { sameName } from '../github-state.js';

/** Other events, such as the `workflow_run` that starts a triage, borrow a commit without testing it. */
const PULL_REQUEST_EVENTS = new Set(['pull_request', 'pull_request_target', 'push', 'workflow_dispatch']);
export const TRACKED_EVENTS = ['push', 'schedule'];

export interface Branch {
  repository: string;
  branch: string;
}

/** A fork's branch of the same name is another branch. */
export function isOn(head: Pick<Run, 'headBranch' | 'headRepository'>, { repository, branch }: Branch): boolean {
  return head.headBranch === branch && sameName(head.headRepository, repository);
}

export function mayTestPullRequest(run: Run): boolean {
  return PULL_REQUEST_EVENTS.has(run.event);
}

export function isTracked(run: Run, home: Branch): boolean {
  return TRACKED_EVENTS.includes(run.event) && isOn(run, home);
}

/**
 * Each workflow's latest run, oldest first. A workflow's runs for a push and for a pull request test different
 * trees, so both count, unless the newer one cancelled the older.
 */
export function latestOfEachWorkflow(runs: readonly Run[]): Run[] {
  const replaces = (newer: Run, run: Run): boolean =>
    newer.workflowId === run.workflowId &&
    newer.id > run.id &&
    (newer.event === run.event || run.conclusion === 'cancelled');
  return runs.filter((run) => !runs.some((other) => replaces(other, run))).sort((a, b) => a.id - b.id);
}

/** GitHub's lists can lag behind a run, or be ahead of it by an attempt. The further advanced one stands. */
export function including(run: Run, listed: readonly Run[]): Run[] {
  const same = listed.find(({ id }) => id === run.id);
  const listIsAhead = same && (same.attempt > run.attempt || (same.attempt === run.attempt && run.conclusion === null));
  return [...listed.filter(({ id }) => id !== run.id), listIsAhead ? same : run];
}

/** Whether a run that is triaged from one of its own jobs has nothing left that could fail but that job. */
export function passesButForTriage(jobs: readonly Job[]): boolean {
  const unfinished = jobs.filter(({ conclusion }) => conclusion === null);
  return (
    unfinished.length <= 1 &&
    jobs.every((job) => (job.conclusion === null ? !job.steps.some(hasFailed) : endedWell(job)))
  );
}
