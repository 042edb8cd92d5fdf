import { isDeepStrictEqual } from 'node:util';
import { redact, redactAll, type SafeText } from '../../redact/redact.js';
import { failuresText, notRunText, type RerunNotice, resolvedText } from '../../render/runs/pull-request-comment.js';
import { classificationOf, groupFailures, jobIdsOf } from '../../report/failure.js';
import { type AnyRun, havePassed, isProw } from '../../report/run.js';
import type { Change } from '../change.js';
import { type CommentSlot, ourComments, planComment, planDuplicateRemoval } from '../comment.js';
import { withMarker, withoutMarker } from '../marker.js';
import type { ProwStatus } from './prow-status.js';
import {
  condenseResult,
  type FailingJob,
  failingJobsIn,
  fitMarker,
  listFailingJobs,
  readRunsMarker,
  type RunResult,
} from './runs-marker.js';
import { type TrackingIssue, tracksExactly } from './tracking-issue.js';

/** More than this is an outage, which another attempt would only add to. */
const MAX_JOBS_RERUN = 5;
/** They take room from the marker's findings. Where more fail, it is mostly as a matrix, which is skipped as one. */
const MAX_JOBS_AWAITED = 20;

export interface PullRequestState {
  /** Null where the repository wants no comment. */
  slot: CommentSlot | null;
  /** Null where the comment is another installation's, or there is nothing to tell. */
  head: PullHead | null;
}

/** The pull request's present head, and the runs there that no later one has replaced. */
export interface PullHead {
  sha: string;
  runs: HeadRun[];
  /** Those that failed earlier, and without which their workflows have passed here. */
  skippedJobs: FailingJob[];
  /** False where only some of the commit's Prow jobs are known. */
  listsProw: boolean;
  /** Those of the default branch that are open. */
  trackingIssues: readonly TrackingIssue[];
}

export interface HeadRun {
  run: AnyRun;
  result: RunResult;
  /** Whether this triage is asked to re-run it, and has not been refused. */
  mayRerun: boolean;
}

/** The re-runs come first, so that the comment never tells of one that GitHub refused. */
export function planPullRequest({ slot, head }: PullRequestState): Change[] {
  if (!head) return slot ? planDuplicateRemoval(slot) : [];
  const due = head.runs.filter(isDueForRerun);
  const runs = head.runs.map((one): HeadRun => {
    const rerun = due.includes(one) ? 'started' : one.result.rerun;
    return { ...one, result: condenseResult({ ...one.result, rerun }) };
  });
  return [
    ...due.map(({ run }): Change => ({ type: 'rerun-failed-jobs', runId: Number(run.id) })),
    ...(slot ? planRunsComment(slot, { ...head, runs }) : []),
  ];
}

function isDueForRerun({ run, result, mayRerun }: HeadRun): boolean {
  const jobIds = result.failures.flatMap(jobIdsOf);
  const isFirstAndOver = !isProw(run) && run.attempt === 1 && result.complete && result.rerun !== 'started';
  return mayRerun && isFirstAndOver && mayPassNextTime(result) && jobIds.length <= MAX_JOBS_RERUN;
}

function mayPassNextTime({ failures, unshown }: RunResult): boolean {
  const classes = failures.map(classificationOf);
  return (
    classes.length > 0 && unshown.count === 0 && classes.every((one) => one === 'flaky' || one === 'infrastructure')
  );
}

function planRunsComment(slot: CommentSlot, head: PullHead): Change[] {
  const [comment] = ourComments(slot);
  const earlier = readRunsMarker(slot);
  const failed = head.runs.filter(({ result }) => result.failures.length > 0);
  const fates = new Map(earlier?.failing.map((workflowId) => [workflowId, findFate(workflowId, head)]));
  const awaited = [...fates].filter(([, fate]) => fate !== 'passed').map(([workflowId]) => workflowId);
  const failing = [...new Set([...awaited, ...failed.map(({ run }) => run.workflowId)])].sort();
  const failingJobs = jobsToKeep(failed, earlier ? failingJobsIn(earlier) : [], head);
  const statuses = statusesToKeep(head, [...failing, ...(earlier?.failing ?? [])], earlier?.statuses ?? []);
  const write = (results: RunResult[], text: SafeText) =>
    planComment(slot, withMarker('runs', fitMarker({ failing, failingJobs, results, statuses }), text));

  if (failed.length > 0)
    return write(
      failed.map(({ result }) => result),
      describe(failed, head),
    );
  if (!comment || earlier?.failing.length === 0) return [];
  if (![...fates.values()].includes('open') && head.runs.some(({ run }) => run.conclusion === 'success')) {
    return write([], (awaited.length > 0 ? notRunText : resolvedText)(redactAll(head.sha)));
  }
  // The text stays until there is news, but a Prow job's pass is told only once.
  const hasLearned = earlier !== null && statuses.length > 0 && !isDeepStrictEqual(statuses, earlier.statuses);
  return hasLearned ? write(earlier.results, redact(withoutMarker(comment.body))) : [];
}

function describe(failed: readonly HeadRun[], { sha, trackingIssues }: PullHead): SafeText {
  const failures = groupFailures(failed.flatMap(({ result }) => result.failures)).map((failure) => ({
    ...failure,
    trackingUrl: trackingIssues.find(({ record }) => tracksExactly(record, failure))?.url ?? null,
  }));
  const reruns = failed.flatMap(({ run, result }): RerunNotice[] => {
    const state = isProw(run) && mayPassNextTime(result) ? 'suggested' : result.rerun;
    return state ? [{ workflow: run.workflow, url: run.url, state }] : [];
  });
  const unshown = failed.reduce((sum, { result }) => sum + result.unshown.count, 0);
  return failuresText(redactAll({ sha, failures, unshown, reruns }));
}

/** One with no run at this commit was removed or filtered out, or is yet to start: the others of its kind must tell. */
function findFate(workflowId: AnyRun['workflowId'], head: PullHead): 'passed' | 'not-run' | 'open' {
  const onProw = typeof workflowId === 'string';
  const peers = head.runs.map(({ run }) => run).filter((run) => isProw(run) === onProw);
  const own = peers.filter((run) => run.workflowId === workflowId);
  if (own.length === 0) return (!onProw || head.listsProw) && havePassed(peers) ? 'not-run' : 'open';
  if (!havePassed(own)) return 'open';
  return head.skippedJobs.some((job) => job.workflowId === workflowId) ? 'not-run' : 'passed';
}

function jobsToKeep(failed: readonly HeadRun[], earlier: readonly FailingJob[], head: PullHead): FailingJob[] {
  const hasEnded = ({ workflowId }: FailingJob) =>
    havePassed(head.runs.map(({ run }) => run).filter((run) => run.workflowId === workflowId));
  const jobs = [
    ...failed.flatMap(({ run, result }) => listFailingJobs(run.workflowId, result)),
    ...earlier.filter((job) => !hasEnded(job)),
    ...head.skippedJobs,
  ];
  return [...new Map(jobs.map((job) => [`${job.workflowId} ${job.label}`, job])).values()].slice(0, MAX_JOBS_AWAITED);
}

function statusesToKeep(
  head: PullHead,
  workflowIds: AnyRun['workflowId'][],
  kept: readonly ProwStatus[],
): ProwStatus[] {
  return head.runs
    .map(({ run }) => run)
    .filter(isProw)
    .filter((run) => workflowIds.includes(run.workflowId) || kept.some(({ context }) => context === run.workflow))
    .map(({ workflow, url, conclusion, baseSha, createdAt }) => ({
      sha: head.sha,
      context: workflow,
      url,
      conclusion,
      baseSha,
      createdAt,
    }));
}
