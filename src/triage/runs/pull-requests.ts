import type { Base } from '../../history/timeline.js';
import { ourComments, type CommentSlot } from '../../plan/comment.js';
import { sameName } from '../../plan/github-state.js';
import { MUTED_LABEL } from '../../plan/issues/mute.js';
import { toProwRun } from '../../plan/runs/prow-status.js';
import type { HeadRun, PullRequestState } from '../../plan/runs/pull-request.js';
import {
  failingJobsIn,
  NONE_UNSHOWN,
  readRunsMarker,
  type RunResult,
  type RunsMarker,
} from '../../plan/runs/runs-marker.js';
import { including, isOn, latestOfEachProwJob, mayTestPullRequest } from '../../plan/runs/selection.js';
import type { TrackingIssue } from '../../plan/runs/tracking-issue.js';
import { endedWell, isProw, type AnyRun, type ProwRun, type PullRequest, type Run } from '../../report/run.js';
import { MissingPermissionError } from '../errors.js';
import type { Services } from '../services.js';
import { withoutJobs } from './examine.js';
import { isRecent, isRequested, withForeseenConclusion, type Triage } from './request.js';
import { listTrackingIssues } from './tracking.js';
import { findSkippedJobs, listStandingRuns, type StandingRun } from './standing-runs.js';

/** A branch has several open pull requests where they have different bases. */
export async function findPullRequests({ runs }: Services, run: AnyRun): Promise<PullRequest[]> {
  if (isProw(run)) {
    const pull = run.pull === null ? null : await runs.openPullRequest(run.pull);
    // A status can link to any build, such as one of another repository's pull request with that number.
    return pull?.headSha === run.headSha ? [pull] : [];
  }
  const { headRepository: repository, headBranch: branch } = run;
  return repository === null || branch === null || !mayTestPullRequest(run)
    ? []
    : runs.openPullRequests({ repository, branch });
}

export function baseTested(run: AnyRun, { number, baseBranch, baseSha }: PullRequest): Base | null {
  return baseBranch === null
    ? null
    : { pull: number, branch: baseBranch, sha: (isProw(run) ? run.baseSha : null) ?? baseSha };
}

export async function readPullRequests(triage: Triage): Promise<PullRequestState[]> {
  const { services, run, config } = triage;
  const states: PullRequestState[] = [];
  for (const pull of await findPullRequests(services, run)) {
    if (pull.locked || pull.labels.some((label) => sameName(label, MUTED_LABEL.name))) continue;
    const on = { type: 'pull-request', number: pull.number } as const;
    const comments = config.pullRequestComment ? await services.comments.list(on) : null;
    const slot: CommentSlot | null = comments && { on, kind: 'runs', comments, self: await services.self() };
    states.push(await readPullRequest(triage, pull, slot));
  }
  return states;
}

async function readPullRequest(triage: Triage, pull: PullRequest, slot: CommentSlot | null): Promise<PullRequestState> {
  const comment = slot && ourComments(slot)[0];
  if (comment && !sameName(comment.author, slot.self)) return { slot, head: null };

  const marker = slot && readRunsMarker(slot);
  const prow = await listProwRuns(triage, pull, marker);
  const workflowRuns = await listWorkflowRuns(triage, pull, marker);
  const standing = [...(await listStandingRuns(triage, workflowRuns)), ...prow.runs.map((run) => ({ run }))];
  if (!comment && !standing.some(({ run }) => !endedWell(run) && isRecent(triage, run))) return { slot, head: null };

  const runs: HeadRun[] = [];
  for (const one of standing) runs.push(...whatStands(await readHeadRun(triage, pull, one.run, marker), one));
  const skippedJobs = await findSkippedJobs(triage, marker ? failingJobsIn(marker) : [], workflowRuns);
  const anyFailed = runs.some(({ result }) => result.failures.length > 0);
  const trackingIssues = anyFailed && triage.config.trackingIssues ? await listOpenIssues(triage.services) : [];
  return { slot, head: { sha: pull.headSha, runs, skippedJobs, listsProw: prow.isListed, trackingIssues } };
}

/** A repository that has only Prow need not let its token read workflow runs. */
async function listWorkflowRuns(
  { services, run: own }: Triage,
  pull: PullRequest,
  marker: RunsMarker | null,
): Promise<Run[]> {
  const { headSha, headRepository: repository, headBranch: branch } = pull;
  const isOptional = isProw(own) && !marker?.failing.some((workflowId) => typeof workflowId === 'number');
  const listed = await services.runs.runsAtCommit(headSha).catch((error: unknown) => {
    if (isOptional && error instanceof MissingPermissionError) return [];
    throw error;
  });
  const isOwnBranch = (run: Run) => repository !== null && branch !== null && isOn(run, { repository, branch });
  const all = isProw(own) ? listed : including(own, listed);
  return all.filter((run) => run.headSha === headSha && isOwnBranch(run) && mayTestPullRequest(run));
}

/** Statuses are listed only once Prow has been heard from, so a repository without it pays no call. */
async function listProwRuns(
  { services, run: own }: Triage,
  pull: PullRequest,
  marker: RunsMarker | null,
): Promise<{ runs: ProwRun[]; isListed: boolean }> {
  const stored = marker?.statuses ?? [];
  const usesProw =
    isProw(own) || stored.length > 0 || marker?.failing.some((workflowId) => typeof workflowId === 'string');
  const listed = usesProw ? await services.runs.prowStatuses(pull.headSha) : null;
  const told = [...stored, ...(listed ?? [])].flatMap((status) => toProwRun(status, pull) ?? []);
  const all = [...told, ...(isProw(own) ? [own] : [])];
  const runs = latestOfEachProwJob(all.filter((run) => run.headSha === pull.headSha && run.pull === pull.number));
  return { runs, isListed: listed !== null };
}

async function readHeadRun(
  triage: Triage,
  pull: PullRequest,
  run: AnyRun,
  marker: RunsMarker | null,
): Promise<HeadRun> {
  const { config, options, refusals } = triage;
  const refusal = refusals.find(({ runId }) => runId === run.id);
  const result = await readResult(
    triage,
    pull,
    run,
    marker?.results.find(({ runId }) => runId === run.id),
  );
  const isAsked =
    config.rerun && isRecent(triage, run) && (options.standsForOthers === true || isRequested(triage, run));
  return {
    run: withForeseenConclusion(triage, run),
    result: refusal?.lacksPermission ? { ...result, rerun: 'not-permitted' } : result,
    mayRerun: isAsked && !refusal,
  };
}

function whatStands(whole: HeadRun, { replacedJobIds }: StandingRun): HeadRun[] {
  if (!replacedJobIds) return [whole];
  const failures = withoutJobs(whole.result.failures, replacedJobIds);
  return failures.length > 0 ? [{ ...whole, result: { ...whole.result, failures }, mayRerun: false }] : [];
}

async function readResult(
  triage: Triage,
  pull: PullRequest,
  run: AnyRun,
  earlier: RunResult | undefined,
): Promise<RunResult> {
  const complete = run.conclusion !== null;
  const empty = { runId: run.id, attempt: run.attempt, complete, failures: [], unshown: NONE_UNSHOWN, rerun: null };
  if (endedWell(run)) return empty;
  // While our own re-run is going, the comment goes on saying why.
  if (!complete && earlier?.rerun === 'started' && !isRequested(triage, run)) return earlier;
  const stored = earlier?.attempt === run.attempt ? earlier : undefined;
  // Another run that is still going gets its own triage when it ends.
  if (!complete && !isRequested(triage, run)) return stored ?? empty;
  const found = await triage.examiner.complete(run, baseTested(run, pull), stored);
  return { ...empty, ...found, rerun: stored?.rerun ?? null };
}

/** A workflow that only comments on pull requests need not be allowed to read issues. */
async function listOpenIssues(services: Services): Promise<TrackingIssue[]> {
  try {
    const { issues } = await listTrackingIssues(services);
    return issues.filter(({ state, record }) => state === 'open' && record.track === undefined);
  } catch (error) {
    if (error instanceof MissingPermissionError) return [];
    throw error;
  }
}
