import { endedWell, hasFailed } from '../../plan/runs/history.js';
import type { Failure, Job, Reading, Run } from '../../report/run.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { failedJobs, otherwiseToBlame } from './failed-jobs.js';
import { failuresOf, readJobLog, tracerOf, unread, type DiagnosedFailure } from './reading.js';

/** As many as one matrix can have. Each costs a call. */
const MAX_LOGS = 256;
const LOGS_AT_ONCE = 4;

export interface Examination {
  run: Run;
  /** None where the run ended well, since nothing then depends on them. */
  jobs: Job[];
  failures: DiagnosedFailure[];
}

/** Diagnoses the jobs that have failed so far, other than those of the `known` failures. */
export async function examineRun(
  services: Services,
  settings: Settings,
  run: Run,
  known: readonly Failure[] = [],
): Promise<Examination> {
  const jobs = endedWell(run) ? [] : await services.runs.jobs(run.id, run.attempt);
  const knownJobs = new Set(known.flatMap((failure) => failure.jobs.map(({ id }) => id)));
  const failed = await failedJobs(services.runs, run, jobs);
  if (failed.length === 0 && known.length === 0) failed.push(...(await otherwiseToBlame(services.runs, run, jobs)));
  const unknown = failed.filter(({ id }) => !knownJobs.has(id));
  const readings = await mapWithLimit(unknown.slice(0, MAX_LOGS), (job) => readJobLog(services, settings, run, job));
  readings.push(...unknown.slice(MAX_LOGS).map((job) => unread(run, job, `over ${MAX_LOGS} jobs failed`)));
  if (hasFailed(run) && failed.length === 0 && known.length === 0) readings.push(failedWithoutJob(run));
  return { run, jobs, failures: await failuresOf(readings, tracerOf(services, settings)) };
}

/** As when the workflow file is invalid. */
function failedWithoutJob({ workflow, url }: Run): Reading {
  const reason = 'the run failed outside its jobs';
  return { job: { id: 0, name: workflow, url }, failedStep: null, diagnosis: null, reason };
}

async function mapWithLimit<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  // The workers share one generator, so the first to fail ends it for all.
  const queue = (function* () {
    yield* items.entries();
  })();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: LOGS_AT_ONCE }, worker));
  return results;
}
