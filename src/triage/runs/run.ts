import type { Change } from '../../plan/change.js';
import { isTracked, mayTestPullRequest, TRACKED_EVENTS } from '../../plan/runs/selection.js';
import { planRunsComment, type PullRequestState } from '../../plan/runs/pull-request.js';
import { planDuplicateClosing, planTracking, type DefaultBranch } from '../../plan/runs/tracking.js';
import type { Run } from '../../report/run.js';
import { apply } from '../apply.js';
import type { Services } from '../services.js';
import { loadSettings } from '../settings.js';
import { Examiner } from './examine.js';
import { readPullRequests } from './pull-requests.js';
import type { RunRequest, Triage } from './request.js';
import { readDefaultBranch, trackingIssues } from './tracking.js';

export { runKey } from './key.js';
export type { RunRequest } from './request.js';

export interface RunOutcome {
  /** The slugs of the entries that lead in the logs which this triage read. */
  causes: string[];
  /** What was written; in a dry run, what would have been. */
  changes: Change[];
  /** Invalid custom entries. */
  warnings: string[];
}

/**
 * Brings up to date what a run's branch has on GitHub: a pull request's comment, or the default branch's tracking
 * issues. The run only names the branch, so a triage that is repeated, late or out of order does no harm.
 */
export async function triageRun(services: Services, request: RunRequest): Promise<RunOutcome> {
  const settings = await loadSettings(services);
  const examiner = new Examiner(services, settings, request.examined);
  const { enabled, pullRequestComment, trackingIssues: configured } = settings.config.runs;
  const wanted = { pullRequestComment, trackingIssues: request.trackingIssues ?? configured };
  const run = enabled ? (request.examined?.run ?? (await services.runs.run(request.runId, request.attempt))) : null;
  const state = run ? await readState({ services, request, run, examiner, wanted }) : NOTHING;
  const changes = [...state.pulls.flatMap(planRunsComment), ...(state.branch ? planTracking(state.branch) : [])];
  await apply(services, changes);
  if (!services.dryRun && changes.some(({ type }) => type === 'create-issue')) {
    const duplicates = planDuplicateClosing(await trackingIssues(services));
    await apply(services, duplicates);
    changes.push(...duplicates);
  }
  return { causes: examiner.causes, changes, warnings: settings.problems };
}

interface State {
  pulls: PullRequestState[];
  branch: DefaultBranch | null;
}

const NOTHING: State = { pulls: [], branch: null };

async function readState(triage: Triage): Promise<State> {
  const { services, run, wanted } = triage;
  const { headRepository: repository, headBranch: branch } = run;
  if (repository === null || branch === null) return NOTHING;
  if (await isOnDefaultBranch(services, run)) {
    return wanted.trackingIssues
      ? { pulls: [], branch: await readDefaultBranch(triage, { repository, branch }) }
      : NOTHING;
  }
  if (!wanted.pullRequestComment || !mayTestPullRequest(run)) return NOTHING;
  return { pulls: await readPullRequests(triage, { repository, branch }), branch: null };
}

async function isOnDefaultBranch({ repository, runs }: Services, run: Run): Promise<boolean> {
  return TRACKED_EVENTS.includes(run.event) && isTracked(run, { repository, branch: await runs.defaultBranch() });
}
