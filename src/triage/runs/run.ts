import type { Change } from '../../plan/change.js';
import { isTracked, mayTestPullRequest, TRACKED_EVENTS } from '../../plan/runs/history.js';
import type { Run } from '../../report/run.js';
import type { Services } from '../services.js';
import { loadSettings } from '../settings.js';
import { Examiner } from './examiner.js';
import { updatePullRequests } from './pull-requests.js';
import type { RunRequest, Triage } from './request.js';
import { updateTrackingIssues } from './tracking.js';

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
  const { enabled, pullRequestComment, trackingIssues } = settings.config.runs;
  const wanted = { pullRequestComment, trackingIssues: request.trackingIssues ?? trackingIssues };
  const run = enabled ? (request.examined?.run ?? (await services.runs.run(request.runId, request.attempt))) : null;
  const changes = run ? await updateBranch({ services, request, run, examiner, wanted }) : [];
  return { causes: examiner.causes, changes, warnings: settings.problems };
}

async function updateBranch(triage: Triage): Promise<Change[]> {
  const { services, run, wanted } = triage;
  const { headRepository: repository, headBranch: branch } = run;
  if (repository === null || branch === null) return [];
  if (await isOnDefaultBranch(services, run)) {
    return wanted.trackingIssues ? updateTrackingIssues(triage, { repository, branch }) : [];
  }
  return wanted.pullRequestComment && mayTestPullRequest(run) ? updatePullRequests(triage, { repository, branch }) : [];
}

async function isOnDefaultBranch({ repository, runs }: Services, run: Run): Promise<boolean> {
  return TRACKED_EVENTS.includes(run.event) && isTracked(run, { repository, branch: await runs.defaultBranch() });
}
