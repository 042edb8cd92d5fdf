import { wasSkipped } from '../../plan/runs/skipped-jobs.js';
import { jobsConcerned, type LatestRun, passesToCheck, type TrackState } from '../../plan/runs/tracking.js';
import { isProw } from '../../report/run.js';
import { type Triage, withForeseenConclusion } from './request.js';
import { listLatestJobs } from './run-jobs.js';

/** Each costs a call. A job that is seldom run has its passes far apart, and only one more of them is worth the search. */
const RUNS_CHECKED = { afterPass: 100, otherwise: 6 };

/** Adds their jobs to the passing runs that would close an issue. */
export async function withCheckedPasses(triage: Triage, state: TrackState): Promise<TrackState> {
  if (passesToCheck(state).length === 0) return state;
  let checked = state;
  for (let left = RUNS_CHECKED[(await mayBringPass(triage, state)) ? 'afterPass' : 'otherwise']; left > 0; left--) {
    const [run] = passesToCheck(checked);
    if (!run) break;
    const jobs = await listLatestJobs(triage.services, run);
    const latestRuns = checked.latestRuns.map((other): LatestRun => (other === run ? { ...run, jobs } : other));
    checked = { ...checked, latestRuns };
  }
  return checked;
}

async function mayBringPass(triage: Triage, state: TrackState): Promise<boolean> {
  const { services, options, run } = triage;
  if (options.standsForOthers) return true;
  if (isProw(run) || withForeseenConclusion(triage, run).conclusion !== 'success') return false;
  const failed = jobsConcerned(state).filter(({ workflowId }) => workflowId === run.workflowId);
  const jobs = failed.length > 0 ? await listLatestJobs(services, run) : [];
  return failed.some(({ label }) => !wasSkipped(label, run, jobs));
}
