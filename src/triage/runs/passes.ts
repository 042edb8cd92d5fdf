import { type JobListing, isAwaited } from '../../plan/runs/skipped-jobs.js';
import { jobsConcerned, type LatestRun, passesToCheck, type TrackState } from '../../plan/runs/tracking.js';
import { isProw, type Run } from '../../report/run.js';
import { type Triage, withForeseenConclusion } from './request.js';
import { readListing } from './run-jobs.js';

/** Each costs a call. A job that is seldom run has its passes far apart, and only one more of them is worth the search. */
const RUNS_CHECKED = { afterPass: 100, otherwise: 6 };

/** Adds their jobs to the passing runs that would close an issue. */
export async function withCheckedPasses(triage: Triage, state: TrackState): Promise<TrackState> {
  if (passesToCheck(state).length === 0) return state;
  let checked = state;
  for (let left = RUNS_CHECKED[(await mayBringPass(triage, state)) ? 'afterPass' : 'otherwise']; left > 0; left--) {
    const [run] = passesToCheck(checked);
    if (!run) break;
    const listing = await readJobs(triage, state, run);
    const latestRuns = checked.latestRuns.map((other): LatestRun => (other === run ? { ...run, ...listing } : other));
    checked = { ...checked, latestRuns };
  }
  return checked;
}

async function mayBringPass(triage: Triage, state: TrackState): Promise<boolean> {
  const { options, run } = triage;
  if (options.standsForOthers) return true;
  if (isProw(run) || withForeseenConclusion(triage, run).conclusion !== 'success') return false;
  const labels = listLabels(state, run);
  if (labels.length === 0) return false;
  const listing = await readJobs(triage, state, run);
  return labels.some((label) => !isAwaited(label, listing));
}

/** The latest pass shows what the workflow's file is now, so one reading of that serves for all. */
function readJobs({ services }: Triage, state: TrackState, run: Run): Promise<JobListing> {
  const latest = passesToCheck(state).find(({ workflowId }) => workflowId === run.workflowId);
  return readListing(services, run, listLabels(state, run), latest);
}

function listLabels(state: TrackState, run: Run): string[] {
  return jobsConcerned(state).flatMap(({ workflowId, label }) => (workflowId === run.workflowId ? label : []));
}
