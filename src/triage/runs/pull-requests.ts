import { ourComments, type CommentSlot } from '../../plan/comment.js';
import { sameName } from '../../plan/github-state.js';
import { MUTED_LABEL } from '../../plan/issues/mute.js';
import { including, isOn, latestOfEachWorkflow, mayTestPullRequest, type Branch } from '../../plan/runs/selection.js';
import { storedResult, type PullRequest, type PullRequestState, type RunResult } from '../../plan/runs/pull-request.js';
import { endedWell, isSettled, type Run } from '../../report/run.js';
import { MissingPermissionError } from '../errors.js';
import { isRecent, isRequested, withForeseenConclusion, type Triage } from './request.js';
import { trackingIssues } from './tracking.js';

/** A branch has several open pull requests where they have different bases. */
export async function readPullRequests(triage: Triage, branch: Branch): Promise<PullRequestState[]> {
  const { runs } = triage.services;
  const states: PullRequestState[] = [];
  for (const pull of (await runs.openPullRequests(branch)).filter(takesComments)) {
    states.push(await readPullRequest(triage, branch, pull));
  }
  if (states.every(({ head }) => head === null)) return states;
  // Reading logs takes time. After a push in the meantime, the comment belongs to the new commit's runs.
  const now = await runs.openPullRequests(branch);
  return states.filter(({ slot, head }) =>
    now.some((pull) => pull.number === slot.on.number && pull.headSha === head?.sha),
  );
}

function takesComments({ locked, labels }: PullRequest): boolean {
  return !locked && !labels.some((label) => sameName(label, MUTED_LABEL.name));
}

async function readPullRequest(
  triage: Triage,
  branch: Branch,
  { number, headSha }: PullRequest,
): Promise<PullRequestState> {
  const { services } = triage;
  const on = { type: 'pull-request', number } as const;
  const slot = { on, kind: 'runs', comments: await services.comments.list(on), self: await services.self() } as const;
  const [comment] = ourComments(slot);
  if (comment && !sameName(comment.author, slot.self)) return { slot, head: null };

  const atHead = including(triage.run, await services.runs.runsAtCommit(headSha)).filter(
    (run) => run.headSha === headSha && isOn(run, branch) && mayTestPullRequest(run),
  );
  const latest = latestOfEachWorkflow(atHead);
  if (!comment && !latest.some((run) => !endedWell(run) && isRecent(triage, run))) return { slot, head: null };

  const runs = [];
  for (const run of latest) {
    runs.push({ run: withForeseenConclusion(triage, run), result: await readResult(triage, slot, run) });
  }
  const anyFailed = runs.some(({ result }) => result.failures.length > 0);
  return { slot, head: { sha: headSha, runs, tracked: anyFailed ? await trackedFailures(triage) : new Map() } };
}

async function readResult(triage: Triage, slot: CommentSlot, run: Run): Promise<RunResult> {
  const finished = run.conclusion !== null;
  const empty = { runId: run.id, attempt: run.attempt, finished, failures: [] };
  if (endedWell(run)) return empty;
  const stored = storedResult(slot, run) ?? { ...empty, finished: false };
  if (stored.finished && stored.failures.every(isSettled)) return stored;
  // Another run that is still going gets its own triage when it ends.
  if (!finished && !isRequested(triage, run)) return stored;
  const reusable = stored.failures.filter((failure) => isSettled(failure) && failure.jobs.every(({ id }) => id !== 0));
  return { ...empty, failures: await triage.examiner.examine(run, reusable) };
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
