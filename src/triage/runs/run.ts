import { parseProwAddress } from '../../incident/prow-job.js';
import { type Change, describeChange } from '../../plan/change.js';
import { type ProwStatus, toProwRun } from '../../plan/runs/prow-status.js';
import { planPullRequest, type PullRequestState } from '../../plan/runs/pull-request.js';
import { findTrack, type Track } from '../../plan/runs/selection.js';
import { planTracking, type TrackState } from '../../plan/runs/tracking.js';
import type { AnyRun, ProwRun } from '../../report/run.js';
import { apply } from '../apply.js';
import type { Services } from '../services.js';
import { loadSettings } from '../settings.js';
import { Examiner } from './examine.js';
import { RefusedRerun } from './gateway.js';
import { readPullRequests } from './pull-requests.js';
import type { RunOptions, RunRequest, Triage } from './request.js';
import { readTrack } from './tracking.js';

/** The first round does the work, and the second finds nothing to do unless another triage wrote at the same time. */
const MAX_ROUNDS = 4;
/** What cannot be taken back, so is never done twice, even where GitHub's lists do not show it yet. */
const ONCE_ONLY: readonly Change['type'][] = ['create-comment', 'create-issue', 'create-label', 'rerun-failed-jobs'];

interface RunState {
  pulls: PullRequestState[];
  tracked: TrackState | null;
}

interface RunOutcome {
  /** The slugs of the entries that lead in the logs which this triage read. */
  causes: string[];
  /** What was written; in a dry run, what would have been. */
  changes: Change[];
  /** Invalid custom entries, and re-runs that were refused. */
  warnings: string[];
}

/**
 * Brings up to date what a run's branch has on GitHub: a pull request's comment, or tracking issues. The run only names
 * the branch, so a triage that is repeated, late or out of order does no harm.
 */
export async function triageRun(services: Services, request: RunRequest): Promise<RunOutcome> {
  const settings = await loadSettings(services);
  const examiner = new Examiner(services, settings);
  const run = settings.config.runs.enabled ? await findRun(services, request) : null;
  const { changes = [], warnings = [] } = run ? await publishRun(examiner, run, request) : {};
  return { causes: examiner.causes, changes, warnings: [...settings.problems, ...warnings] };
}

/** Null where there is no such run. */
export function findRun(services: Services, request: RunRequest): Promise<AnyRun | null> {
  return 'status' in request ? findBuild(services, request.status) : services.runs.run(request.runId, request.attempt);
}

/** The rest of a triage, for a caller who has had the `examiner` look at the run already. */
export async function publishRun(
  examiner: Examiner,
  run: AnyRun,
  options: RunOptions,
): Promise<Omit<RunOutcome, 'causes'>> {
  const { services, settings } = examiner;
  const { trackingIssues = settings.config.runs.trackingIssues, rerun = settings.config.runs.rerun } = options;
  const config = { ...settings.config.runs, trackingIssues, rerun };
  if (!config.enabled) return { changes: [], warnings: [] };
  const track = await chooseTrack(services, run, config);
  const triage: Triage = { services, examiner, run, track, options, config, changes: [], refusals: [] };
  // GitHub cannot make a write depend on what was read, so the slower of two triages can undo the other's work.
  for (let round = 0; round < MAX_ROUNDS + triage.refusals.length; round++) {
    if ((await reconcile(triage)) === 'settled') break;
  }
  return { changes: triage.changes, warnings: triage.refusals.map(({ message }) => message) };
}

/** Reads, plans and applies, once. A re-run that GitHub refuses ends the round, since the rest of the plan tells of it. */
async function reconcile(triage: Triage): Promise<'settled' | 'unsettled'> {
  const { services, changes, refusals } = triage;
  const plan = planRun(await readState(triage)).filter((change) => !isRepeat(change, changes));
  try {
    for (const change of plan) {
      await apply(services, [change]);
      changes.push(change);
    }
  } catch (error) {
    if (!(error instanceof RefusedRerun)) throw error;
    refusals.push(error);
  }
  return plan.length === 0 || services.dryRun ? 'settled' : 'unsettled';
}

/** Reading logs takes time, in which a push or another triage may come. So GitHub is read again, and the logs are not. */
async function readState(triage: Triage): Promise<RunState> {
  const { examiner, track, config } = triage;
  const readBefore = examiner.batchesRead;
  const wantsPulls = (config.pullRequestComment || config.rerun) && !track?.isDefault;
  const pulls = wantsPulls ? await readPullRequests(triage) : [];
  const tracked = track && config.trackingIssues ? await readTrack(triage, track) : null;
  return examiner.batchesRead === readBefore ? { pulls, tracked } : readState(triage);
}

function planRun({ pulls, tracked }: RunState): Change[] {
  return [...pulls.flatMap(planPullRequest), ...(tracked ? planTracking(tracked) : [])];
}

function isRepeat(change: Change, made: readonly Change[]): boolean {
  return ONCE_ONLY.includes(change.type) && made.some((other) => describeChange(other) === describeChange(change));
}

async function chooseTrack(
  { repository, runs }: Services,
  run: AnyRun,
  config: Triage['config'],
): Promise<Track | null> {
  if (!config.trackedEvents.some((event) => event === run.event)) return null;
  return findTrack(run, { repository, branch: await runs.defaultBranch() }, config);
}

/** A postsubmit whose records do not name its branch is taken for the default branch's. */
async function findBuild({ repository, runs, prow }: Services, status: ProwStatus): Promise<ProwRun | null> {
  const address = parseProwAddress(status.url);
  if (address?.pull !== null) return toProwRun(status, { headRepository: null, headBranch: null });
  const build = await prow.build(address).catch(() => null);
  const createdAt = build?.startedAt ?? status.createdAt;
  const headBranch = build?.baseBranch ?? status.branch ?? (await runs.defaultBranch());
  return toProwRun({ ...status, createdAt }, { headRepository: repository, headBranch });
}
