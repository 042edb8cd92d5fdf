import { isDeepStrictEqual } from 'node:util';
import { trackingTitle } from '../../render/runs/tracking-issue.js';
import { hasFailed, type Failure, type Run } from '../../report/run.js';
import type { Change } from '../change.js';
import { TRACKING_LABEL, trackingBody, type TrackingIssue, type TrackingRecord } from './tracking-issue.js';

const PASSES_TO_CLOSE = 3;
const RUNS_KEPT = 10;
/** A matrix in which every job fails in its own way must not flood the tracker. */
const MAX_NEW_ISSUES_A_RUN = 5;

export interface Occurrence {
  run: Run;
  failure: Failure;
}

export interface DefaultBranch {
  name: string;
  issues: readonly TrackingIssue[];
  /** Failures that the issues may not have counted yet. */
  occurrences: readonly Occurrence[];
  /** The latest tracked runs of every workflow that `workflowsConcerned` names. */
  history: readonly Run[];
  hasLabel: boolean;
}

export function workflowsConcerned({ issues, occurrences }: Pick<DefaultBranch, 'issues' | 'occurrences'>): number[] {
  const seen = new Set(occurrences.map(({ failure }) => failure.signature));
  const live = issues.filter(({ state, record }) => state === 'open' || seen.has(record.signature));
  const runs = [...live.flatMap(({ record }) => record.runs), ...occurrences.map(({ run }) => run)];
  return [...new Set(runs.map(({ workflowId }) => workflowId))];
}

export function planTracking(branch: DefaultBranch): Change[] {
  const issues = branch.issues.filter((issue) => isFirstOfItsKind(issue, branch.issues));
  const known = new Set(issues.map(({ record }) => record.signature));
  const failures = new Map(leadingOfEachRun(branch.occurrences).map(({ failure }) => [failure.signature, failure]));
  const unknown = [...failures.values()].filter(({ signature }) => !known.has(signature));
  const created = unknown.flatMap((failure) => planNewIssue(failure, branch));
  return [
    ...(created.length > 0 && !branch.hasLabel ? [{ type: 'create-label', ...TRACKING_LABEL } as const] : []),
    ...planDuplicateClosing(branch.issues),
    ...issues.flatMap((issue) => planUpdate(issue, branch)),
    ...created,
  ];
}

/** Two triages that start together both open an issue. The older one stays, and so does one that a person reopened. */
export function planDuplicateClosing(issues: readonly TrackingIssue[]): Change[] {
  return issues
    .filter((issue) => issue.state === 'open' && issue.stateReason !== 'reopened' && !isFirstOfItsKind(issue, issues))
    .map(({ number }) => ({ type: 'edit-issue', number, state: 'closed', stateReason: 'not_planned' }));
}

function leadingOfEachRun(occurrences: readonly Occurrence[]): Occurrence[] {
  const runs = [...new Set(occurrences.map(({ run }) => run))];
  return runs.flatMap((run) =>
    occurrences.filter((occurrence) => occurrence.run === run).slice(0, MAX_NEW_ISSUES_A_RUN),
  );
}

function isFirstOfItsKind(issue: TrackingIssue, issues: readonly TrackingIssue[]): boolean {
  return issues.find(({ record }) => record.signature === issue.record.signature) === issue;
}

function planNewIssue({ signature, title }: Failure, branch: DefaultBranch): Change[] {
  const record = withOccurrences({ signature, count: 0, runs: [], markdown: '', healed: false }, branch);
  if (hasHealed(record, branch.history)) return [];
  const body = trackingBody(record, branch.name);
  return [{ type: 'create-issue', title: trackingTitle(title, branch.name), body, labels: [TRACKING_LABEL.name] }];
}

function planUpdate(issue: TrackingIssue, branch: DefaultBranch): Change[] {
  if (wasDismissed(issue)) return [];
  const before = issue.record;
  const counted = withOccurrences(before, branch);
  const returned = hasReturned(before, counted);
  const isLive = returned || (issue.state === 'open' && !before.healed);
  const record = isLive ? { ...counted, healed: hasHealed(counted, branch.history) } : counted;
  if (isDeepStrictEqual(record, before)) return [];

  const edit = { type: 'edit-issue', number: issue.number, body: trackingBody(record, branch.name) } as const;
  if (!isLive || issue.state === (record.healed ? 'closed' : 'open')) return [edit];
  return [record.healed ? { ...edit, state: 'closed', stateReason: 'completed' } : { ...edit, state: 'open' }];
}

function wasDismissed({ state, stateReason }: TrackingIssue): boolean {
  return state === 'closed' && (stateReason === 'not_planned' || stateReason === 'duplicate');
}

function withOccurrences(record: TrackingRecord, { occurrences }: DefaultBranch): TrackingRecord {
  return occurrences
    .filter(({ failure }) => failure.signature === record.signature)
    .sort((a, b) => a.run.id - b.run.id)
    .reduce(withOccurrence, record);
}

function withOccurrence(record: TrackingRecord, { run, failure }: Occurrence): TrackingRecord {
  const earlier = record.runs.find(({ id }) => id === run.id);
  if (earlier && earlier.attempt >= run.attempt) return record;
  const { id, attempt, workflowId, headSha: sha, createdAt } = run;
  const [job] = failure.jobs;
  const added = { id, attempt, workflowId, job: job?.name ?? run.workflow, url: job?.url ?? run.url, sha, createdAt };
  const runs = [added, ...record.runs.filter((other) => other !== earlier)].sort((a, b) => b.id - a.id);
  // A run older than all that are kept may have been counted already.
  if (runs.indexOf(added) >= RUNS_KEPT) return record;
  return {
    ...record,
    count: record.count + (earlier ? 0 : 1),
    runs: runs.slice(0, RUNS_KEPT),
    markdown: runs[0] === added ? failure.markdown : record.markdown,
  };
}

/** Late news of an old run is no return. */
function hasReturned(before: TrackingRecord, after: TrackingRecord): boolean {
  return after.runs.some(({ id, workflowId }) => id > lastFailure(before, workflowId));
}

function lastFailure({ runs }: TrackingRecord, workflowId: number): number {
  return runs.find((run) => run.workflowId === workflowId)?.id ?? 0;
}

function hasHealed(record: TrackingRecord, history: readonly Run[]): boolean {
  return record.runs.every(({ workflowId }) => {
    const since = history.filter((run) => run.workflowId === workflowId && run.id > lastFailure(record, workflowId));
    return longestStreakOfPasses(since) >= PASSES_TO_CLOSE;
  });
}

/** A run that was cancelled or skipped neither adds to a streak nor ends it. */
function longestStreakOfPasses(runs: readonly Run[]): number {
  let [streak, longest] = [0, 0];
  for (const run of runs.toSorted((a, b) => a.id - b.id)) {
    if (hasFailed(run)) streak = 0;
    if (run.conclusion === 'success') longest = Math.max(longest, ++streak);
  }
  return longest;
}
