import { latestOfEachWorkflow } from '../../plan/runs/selection.js';
import { labelJob, isAwaited } from '../../plan/runs/skipped-jobs.js';
import type { FailingJob } from '../../plan/runs/runs-marker.js';
import { type AnyRun, byAge, hasFailed, passedOrFailed, type Run } from '../../report/run.js';
import { type Triage, withForeseenConclusion } from './request.js';
import { listLatestJobs, readListing } from './run-jobs.js';

export interface StandingRun {
  run: AnyRun;
  /** Only where a later run has taken its place: those of its failed jobs that have run again. */
  replacedJobIds?: Set<number>;
}

/** Of one commit's runs, oldest first: each workflow's latest, and earlier ones with a failed job that was skipped since. */
export async function listStandingRuns(triage: Triage, runs: readonly Run[]): Promise<StandingRun[]> {
  const latest = latestOfEachWorkflow(runs);
  const standing: StandingRun[] = latest.map((run) => ({ run }));
  for (const run of runs.filter((one) => hasFailed(one) && !latest.includes(one))) {
    const later = runs
      .filter(({ id, workflowId, event }) => id > run.id && workflowId === run.workflowId && event === run.event)
      .filter((other) => passedOrFailed(withForeseenConclusion(triage, other)));
    const failed = later.length > 0 ? (await listLatestJobs(triage.services, run)).filter(hasFailed) : [];
    const replacedJobIds = new Set<number>();
    for (const job of failed) {
      if (!(await isSkippedInAll(triage, labelJob(run.workflow, job.name), later))) replacedJobIds.add(job.id);
    }
    if (replacedJobIds.size < failed.length) standing.push({ run, replacedJobIds });
  }
  return standing.sort((a, b) => byAge(a.run, b.run));
}

/** Those of the `jobs` whose workflows have passed, in one commit's `runs`, and only without them. */
export async function findSkippedJobs(
  triage: Triage,
  jobs: readonly FailingJob[],
  runs: readonly Run[],
): Promise<FailingJob[]> {
  const passed = runs.filter((run) => withForeseenConclusion(triage, run).conclusion === 'success');
  const skipped: FailingJob[] = [];
  for (const job of jobs) {
    const own = passed.filter(({ workflowId }) => workflowId === job.workflowId);
    if (own.length > 0 && (await isSkippedInAll(triage, job.label, own))) skipped.push(job);
  }
  return skipped;
}

async function isSkippedInAll({ services }: Triage, label: string, runs: readonly Run[]): Promise<boolean> {
  for (const run of runs) if (!isAwaited(label, await readListing(services, run, [label]))) return false;
  return true;
}
