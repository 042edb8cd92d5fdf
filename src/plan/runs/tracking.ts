import { isDeepStrictEqual } from 'node:util';
import { redactAll } from '../../redact/redact.js';
import { trackingTitle } from '../../render/runs/tracking-issue.js';
import { type Failure, isSettled, verdictOf } from '../../report/failure.js';
import { type AnyRun, byAge, hasFailed, type ProwRun, type Run } from '../../report/run.js';
import type { Change } from '../change.js';
import type { Track } from './selection.js';
import { failedIn, type JobListing, isAwaited } from './skipped-jobs.js';
import { condense, shrink, storedSize } from './stored-explanation.js';
import {
  MAX_STORED_BYTES,
  mayAdopt,
  presentSignature,
  TRACKING_LABEL,
  trackingBody,
  type TrackingIssue,
  type TrackingRecord,
  wasDismissed,
} from './tracking-issue.js';

const PASSES_TO_CLOSE = 3;
const RUNS_KEPT = 10;
/** A matrix in which every job fails in its own way must not flood the tracker. */
const MAX_NEW_ISSUES_A_RUN = 5;
/** Beside the first job of each run. Where more fail, it is mostly as a matrix, which is skipped as one. */
const MAX_OTHER_JOBS = 40;

/** One failure of one run. */
export interface RunFailure {
  run: AnyRun;
  failure: Failure;
  /** Whether it may open an issue, and not only add to one. */
  mayOpen: boolean;
  /** How many issues the run calls for. Null where more of its failures may come to light. */
  issues: number | null;
}

/** A workflow's pass counts only once its jobs are known. A Prow build is one job. */
export type LatestRun = Run | (Run & JobListing) | Pick<ProwRun, 'id' | 'workflowId' | 'conclusion'>;

export interface TrackState {
  track: Track;
  /** The track's own. */
  issues: readonly TrackingIssue[];
  /** Failures that the issues may not have counted yet. */
  runFailures: readonly RunFailure[];
  /** The latest runs on the track of every workflow that `jobsConcerned` names. */
  latestRuns: readonly LatestRun[];
  hasLabel: boolean;
}

type Concerns = Pick<TrackState, 'issues' | 'runFailures'>;
type CountedRun = TrackingRecord['runs'][number];
type AwaitedJob = Pick<CountedRun, 'workflowId' | 'url'> & { label: string };

/**
 * A log that was not read to its end may blame an error that recovered, so it counts only once it has been. A job with
 * no log counts by its annotations, though they hold only an exit code. `findOthers` gives the failures that
 * they hold beside their own.
 */
export function listRunFailures(
  run: AnyRun,
  failures: readonly Failure[],
  isRecent: boolean,
  findOthers: (told: Failure[]) => Failure[],
): RunFailure[] {
  const told = failures.filter((failure) => failure.basis !== 'part-of-log' && verdictOf(failure) !== null);
  const leading = [...new Set(told.map(({ signature }) => signature))].slice(0, MAX_NEW_ISSUES_A_RUN);
  const others = findOthers(told);
  const signatures = new Set([...leading, ...others.map(({ signature }) => signature)]);
  const issues = run.conclusion !== null && failures.every(isSettled) ? signatures.size : null;
  return [...told, ...others].map((failure) => ({
    run,
    failure,
    issues,
    mayOpen: isRecent && signatures.has(failure.signature),
  }));
}

/** False too where one of the run's logs was cut short, or a triage stopped between two of its issues. */
export function isCounted(run: AnyRun, issues: readonly TrackingIssue[]): boolean {
  const listings = issues
    .flatMap(({ record }) => record.runs)
    .filter(({ id, attempt }) => id === run.id && attempt >= run.attempt);
  return listings.some((listing) => listing.issues !== null && listing.issues <= listings.length);
}

/** The failed jobs whose passes could close an issue. */
export function jobsConcerned(state: Concerns): AwaitedJob[] {
  return recordsConcerned(state).flatMap(listAwaitedJobs);
}

function listAwaitedJobs({ runs }: TrackingRecord): AwaitedJob[] {
  return runs.flatMap(({ workflowId, url, job, otherJobs = [] }) =>
    [job, ...otherJobs].map((label) => ({ workflowId, url, label })),
  );
}

/** The runs that would close an issue, if they did not skip its job. Newest first. */
export function passesToCheck(state: TrackState): Run[] {
  return recordsConcerned(state)
    .flatMap((record) => findClosingPasses(record, state) ?? [])
    .filter(isUnchecked);
}

function recordsConcerned(state: Concerns): TrackingRecord[] {
  const { issues, runFailures } = state;
  const isOf = (record: TrackingRecord, { failure }: RunFailure) =>
    failure.signature === presentSignature(record) || mayAdopt(record, failure);
  const live = issues
    .filter(({ state, record }) => (state === 'open' && !record.healed) || runFailures.some((one) => isOf(record, one)))
    .map(({ record }) => record);
  const fresh = runFailures.filter(
    ({ failure }) => !live.some((record) => presentSignature(record) === failure.signature),
  );
  return [...live, ...fresh.map(({ failure }) => blankRecord(failure))].map((record) => withRunFailures(record, state));
}

function blankRecord({ signature, explanation }: Failure): TrackingRecord {
  return { signature, count: 0, runs: [], explanation, healed: false };
}

export function planTracking(state: TrackState): Change[] {
  const issues = state.issues.filter((issue) => isFirstOfItsKind(issue, state.issues));
  const records = new Map(issues.map((issue) => [issue, issue.record]));
  const opening = new Map<string, Failure>();
  for (const { failure, mayOpen } of state.runFailures) {
    if ([...records.values()].some((record) => presentSignature(record) === failure.signature)) continue;
    const [issue, record] = [...records].find(([, candidate]) => mayAdopt(candidate, failure)) ?? [];
    if (issue && record) records.set(issue, { ...record, adoptedAs: failure.signature });
    else if (mayOpen && !opening.has(failure.signature)) opening.set(failure.signature, failure);
  }
  const opened = [...opening.values()].flatMap((failure) => planNewIssue(failure, state));
  return [
    ...planDuplicateClosing(state.issues),
    ...(opened.length > 0 && !state.hasLabel ? [{ type: 'create-label', ...TRACKING_LABEL } as const] : []),
    ...opened,
    // These come last: a new test that an old issue lists is no news to a triage that is tried again.
    ...[...records].flatMap(([issue, record]) => planUpdate(issue, record, state)),
  ];
}

/** Two triages that start together both open an issue. The older one stays, and so does one that a person reopened. */
function planDuplicateClosing(issues: readonly TrackingIssue[]): Change[] {
  return issues
    .filter((issue) => issue.state === 'open' && issue.stateReason !== 'reopened' && !isFirstOfItsKind(issue, issues))
    .map(({ number }) => ({ type: 'edit-issue', number, state: 'closed', stateReason: 'not_planned' }));
}

function isFirstOfItsKind(issue: TrackingIssue, issues: readonly TrackingIssue[]): boolean {
  return issues.find(({ record }) => presentSignature(record) === presentSignature(issue.record)) === issue;
}

function planNewIssue(failure: Failure, state: TrackState): Change[] {
  const { explanation, values } = failure;
  const { name, isDefault } = state.track;
  const record = withRunFailures({ ...blankRecord(failure), ...(!isDefault && { track: name }) }, state);
  if (hasHealed(record, state)) return [];
  const title = trackingTitle(redactAll({ track: name, explanation, values }));
  return [{ type: 'create-issue', title, body: trackingBody(record, name), labels: [TRACKING_LABEL.name] }];
}

function planUpdate(issue: TrackingIssue, before: TrackingRecord, state: TrackState): Change[] {
  if (wasDismissed(issue)) return [];
  const counted = withRunFailures(before, state);
  const isLive = hasReturned(before, counted) || (issue.state === 'open' && !before.healed);
  const record = isLive ? { ...counted, healed: hasHealed(counted, state) } : counted;
  if (isDeepStrictEqual(record, issue.record)) return [];

  const edit = { type: 'edit-issue', number: issue.number, body: trackingBody(record, state.track.name) } as const;
  if (!isLive || issue.state === (record.healed ? 'closed' : 'open')) return [edit];
  return [record.healed ? { ...edit, state: 'closed', stateReason: 'completed' } : { ...edit, state: 'open' }];
}

function withRunFailures(record: TrackingRecord, { runFailures }: Concerns): TrackingRecord {
  return runFailures
    .filter(({ failure }) => failure.signature === presentSignature(record))
    .sort((a, b) => byAge(a.run, b.run))
    .reduce(withRunFailure, record);
}

function withRunFailure(record: TrackingRecord, { run, failure, issues }: RunFailure): TrackingRecord {
  const earlier = record.runs.find(({ id }) => id === run.id);
  const labels = failure.jobs.map(({ name }) => name);
  if (earlier && earlier.attempt > run.attempt) return record;
  if (earlier?.attempt === run.attempt) {
    const otherJobs = [...(earlier.otherJobs ?? []), ...labels];
    const completed = { ...earlier, issues: earlier.issues ?? issues, otherJobs };
    return withRuns(record, record.runs.with(record.runs.indexOf(earlier), completed));
  }
  const { id, attempt, workflowId, headSha: sha, createdAt } = run;
  const [job] = failure.jobs;
  const added = {
    id,
    attempt,
    workflowId,
    job: job?.name ?? run.workflow,
    otherJobs: labels,
    url: job?.url ?? run.url,
    sha,
    createdAt,
    issues,
  };
  const runs = [added, ...record.runs.filter((other) => other !== earlier)].sort(newestFirst);
  // A run older than all that are kept may have been counted already.
  if (runs.indexOf(added) >= RUNS_KEPT) return record;
  const explanation = runs[0] === added ? condense(failure.explanation) : record.explanation;
  return withRuns({ ...record, count: record.count + (earlier ? 0 : 1), explanation }, runs.slice(0, RUNS_KEPT));
}

/** Names each of the other jobs once, and gives the explanation the room that they leave. */
function withRuns(record: TrackingRecord, listed: readonly CountedRun[]): TrackingRecord {
  const named = new Set<string>();
  let room = MAX_OTHER_JOBS;
  const runs = listed.map(({ otherJobs = [], ...run }): CountedRun => {
    const identify = (label: string) => `${run.workflowId} ${label}`;
    named.add(identify(run.job));
    const kept = [...new Set(otherJobs)].filter((label) => !named.has(identify(label))).slice(0, room);
    for (const label of kept) named.add(identify(label));
    room -= kept.length;
    return kept.length > 0 ? { ...run, otherJobs: kept } : run;
  });
  const bytes = MAX_STORED_BYTES - storedSize(runs.flatMap(({ otherJobs = [] }) => otherJobs));
  return { ...record, runs, explanation: shrink(record.explanation, bytes) };
}

/** GitHub's ids and Prow's cannot be compared. */
function newestFirst(a: CountedRun, b: CountedRun): number {
  return typeof a.id === typeof b.id ? byAge(b, a) : b.createdAt.localeCompare(a.createdAt);
}

/** Late news of an old run is no return. */
function hasReturned(before: TrackingRecord, after: TrackingRecord): boolean {
  return after.runs.some((run) => followsLastFailure(run, before));
}

function followsLastFailure(run: Pick<AnyRun, 'id' | 'workflowId'>, { runs }: TrackingRecord): boolean {
  return runs.every((failed) => failed.workflowId !== run.workflowId || byAge(run, failed) > 0);
}

function hasHealed(record: TrackingRecord, state: TrackState): boolean {
  return findClosingPasses(record, state)?.some(isUnchecked) === false;
}

/** A streak for each job that the record lists, or null. A pass counts here until its jobs show otherwise. */
function findClosingPasses(record: TrackingRecord, { latestRuns }: TrackState): LatestRun[] | null {
  const streaks = listAwaitedJobs(record).map(({ workflowId, label }) => {
    const since = latestRuns.filter((run) => run.workflowId === workflowId && followsLastFailure(run, record));
    return findStreak(since.map((run) => asForJob(label, run)));
  });
  return streaks.every((streak) => streak !== null) ? streaks.flat() : null;
}

/** The run, with the conclusion that it has for one of its jobs. */
function asForJob(label: string, run: LatestRun): LatestRun {
  if (!('jobs' in run)) return run;
  if (failedIn(label, run)) return { ...run, conclusion: 'failure' };
  return isAwaited(label, run) ? { ...run, conclusion: 'skipped' } : run;
}

/** The latest. A run that was cancelled or skipped neither adds to a streak nor ends it. */
function findStreak(runs: readonly LatestRun[]): LatestRun[] | null {
  let streak: LatestRun[] = [];
  for (const run of runs.toSorted((a, b) => byAge(b, a))) {
    if (hasFailed(run)) streak = [];
    if (run.conclusion === 'success' && streak.push(run) === PASSES_TO_CLOSE) return streak;
  }
  return null;
}

function isUnchecked(run: LatestRun): run is Run {
  return typeof run.id === 'number' && !('jobs' in run);
}
