import type { Change } from '../../plan/change.js';
import { ourComments, planDuplicateRemoval, type CommentSlot } from '../../plan/comment.js';
import { sameName } from '../../plan/github-state.js';
import { MUTED_LABEL } from '../../plan/issues/mute.js';
import { isSettled } from '../../plan/runs/failures.js';
import {
  endedWell,
  including,
  isOn,
  latestOfEachWorkflow,
  mayTestPullRequest,
  type Branch,
} from '../../plan/runs/history.js';
import { planRunsComment, storedResult, type PullRequest, type RunResult } from '../../plan/runs/pull-request.js';
import type { Run } from '../../report/run.js';
import { apply } from '../apply.js';
import { MissingPermissionError } from '../errors.js';
import { isRecent, isRequested, withForeseenConclusion, type Triage } from './request.js';
import { trackingIssues } from './tracking.js';

/** A branch has several open pull requests where they have different bases. */
export async function updatePullRequests(triage: Triage, branch: Branch): Promise<Change[]> {
  const made: Change[] = [];
  for (const pull of (await triage.services.runs.openPullRequests(branch)).filter(takesComments)) {
    const changes = await planFor(triage, branch, pull);
    // Reading logs takes time. After a push in the meantime, the comment belongs to the new commit's runs.
    if (changes.length === 0 || (await hasMoved(triage, branch, pull))) continue;
    await apply(triage.services, changes);
    made.push(...changes);
  }
  return made;
}

function takesComments({ locked, labels }: PullRequest): boolean {
  return !locked && !labels.some((label) => sameName(label, MUTED_LABEL.name));
}

async function hasMoved({ services }: Triage, branch: Branch, { number, headSha }: PullRequest): Promise<boolean> {
  const now = await services.runs.openPullRequests(branch);
  return !now.some((pull) => pull.number === number && pull.headSha === headSha);
}

async function planFor(triage: Triage, branch: Branch, { number, headSha }: PullRequest): Promise<Change[]> {
  const { services } = triage;
  const on = { type: 'pull-request', number } as const;
  const slot = { on, kind: 'runs', comments: await services.comments.list(on), self: await services.self() } as const;
  const [comment] = ourComments(slot);
  if (comment && !sameName(comment.author, slot.self)) return planDuplicateRemoval(slot);

  const atHead = including(triage.run, await services.runs.runsAtCommit(headSha)).filter(
    (run) => run.headSha === headSha && isOn(run, branch) && mayTestPullRequest(run),
  );
  const latest = latestOfEachWorkflow(atHead);
  if (!comment && !latest.some((run) => !endedWell(run) && isRecent(triage, run))) return [];

  const runs = [];
  for (const run of latest) {
    runs.push({ run: withForeseenConclusion(triage, run), result: await resultOf(triage, slot, run) });
  }
  const anyFailed = runs.some(({ result }) => result.failures.length > 0);
  return planRunsComment(slot, { sha: headSha, runs, tracked: anyFailed ? await trackedFailures(triage) : new Map() });
}

async function resultOf(triage: Triage, slot: CommentSlot, run: Run): Promise<RunResult> {
  const finished = run.conclusion !== null;
  const empty = { runId: run.id, attempt: run.attempt, finished, failures: [] };
  if (endedWell(run)) return empty;
  const stored = storedResult(slot, run) ?? { ...empty, finished: false };
  if (stored.finished && stored.failures.every(isSettled)) return stored;
  // Another run that is still going gets its own triage when it ends.
  if (!finished && !isRequested(triage, run)) return stored;
  const reusable = stored.failures.filter((failure) => isSettled(failure) && failure.jobs.every(({ id }) => id !== 0));
  return { ...empty, failures: await triage.examiner.failuresOf(run, reusable) };
}

/** A workflow that only comments on pull requests need not be allowed to read issues. */
async function trackedFailures({ services, wanted }: Triage): Promise<Map<string, string>> {
  try {
    const issues = wanted.trackingIssues ? await trackingIssues(services) : [];
    return new Map(issues.filter(({ state }) => state === 'open').map(({ record, url }) => [record.signature, url]));
  } catch (error) {
    if (error instanceof MissingPermissionError) return new Map();
    throw error;
  }
}
