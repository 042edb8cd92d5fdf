import type { Config } from '../../config/schema.js';
import { byAge, endedWell, hasFailed, type AnyRun, type Job, type ProwRun, type Run } from '../../report/run.js';
import { sameName } from '../github-state.js';

/** Other events, such as the `workflow_run` that starts a triage, borrow a commit without testing it. */
const PULL_REQUEST_EVENTS = new Set(['pull_request', 'pull_request_target', 'push', 'workflow_dispatch']);
/** The events whose runs show how a branch itself is doing. */
export const TRACKED_EVENTS = ['push', 'schedule'];
/** Each of their runs can have a tag or a branch of its own, so they are followed as a whole. */
const EVENTS_OF_ANY_REF = new Set(['release', 'deployment', 'deployment_status']);
/** `release-*` has the parts `release-` and the empty text. */
const WILDCARD = /\*+/;

export interface Branch {
  repository: string;
  branch: string;
}

/** A series of runs that has tracking issues of its own: those of one branch, or of one event such as `release`. */
export interface Track {
  name: string;
  isDefault: boolean;
  repository: string;
  /** Null where any will do. */
  branch: string | null;
  events: string[];
}

/** A fork's branch of the same name is another branch. */
export function isOn(head: Pick<Run, 'headBranch' | 'headRepository'>, { repository, branch }: Branch): boolean {
  return head.headBranch === branch && sameName(head.headRepository, repository);
}

export function mayTestPullRequest({ event }: Pick<Run, 'event'>): boolean {
  return PULL_REQUEST_EVENTS.has(event);
}

/** `home` is the default branch. Null for a run that the configuration does not follow. */
export function findTrack(run: AnyRun, home: Branch, { trackedBranches, trackedEvents }: Config['runs']): Track | null {
  const { event, headBranch: branch } = run;
  const { repository } = home;
  if (!trackedEvents.some((tracked) => tracked === event) || !sameName(run.headRepository, repository)) return null;
  if (EVENTS_OF_ANY_REF.has(event)) return { name: event, isDefault: false, repository, branch: null, events: [event] };
  const isDefault = branch === home.branch;
  if (branch === null || !(isDefault || trackedBranches.some((pattern) => fitsPattern(branch, pattern)))) return null;
  const events = trackedEvents.filter((other) => !EVENTS_OF_ANY_REF.has(other));
  return { name: branch, isDefault, repository, branch, events };
}

function fitsPattern(name: string, pattern: string): boolean {
  const [first = '', ...parts] = pattern.split(WILDCARD);
  const last = parts.pop();
  if (last === undefined) return name === first;
  let end = name.startsWith(first) ? first.length : Infinity;
  for (const part of parts) end = name.includes(part, end) ? name.indexOf(part, end) + part.length : Infinity;
  return name.endsWith(last) && end <= name.length - last.length;
}

export function isOnTrack(run: Run, { repository, branch, events }: Track): boolean {
  const isOnBranch = branch === null || run.headBranch === branch;
  return events.includes(run.event) && isOnBranch && sameName(run.headRepository, repository);
}

/**
 * Each workflow's latest run, oldest first. A workflow's runs for a push and for a pull request test different
 * trees, so both count, unless the newer one cancelled the older. A run that was skipped replaces nothing.
 */
export function latestOfEachWorkflow(runs: readonly Run[]): Run[] {
  const replaces = (newer: Run, run: Run): boolean =>
    newer.workflowId === run.workflowId &&
    newer.id > run.id &&
    newer.conclusion !== 'skipped' &&
    (newer.event === run.event || run.conclusion === 'cancelled');
  return runs.filter((run) => !runs.some((other) => replaces(other, run))).sort(byAge);
}

/**
 * Each Prow job's latest build, by the job's name. One that is pending or was aborted replaces none that has a result.
 * Of two statuses of one build, as after an `/override`, a pass stands, or else the first.
 */
export function latestOfEachProwJob(runs: readonly ProwRun[]): ProwRun[] {
  const hasResult = (run: ProwRun) => Number(hasFailed(run) || endedWell(run));
  const ranked = runs.toSorted(
    (a, b) => hasResult(b) - hasResult(a) || byAge(b, a) || Number(endedWell(b)) - Number(endedWell(a)),
  );
  return ranked
    .filter((run) => ranked.find(({ workflowId }) => workflowId === run.workflowId) === run)
    .sort((a, b) => a.workflowId.localeCompare(b.workflowId));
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
