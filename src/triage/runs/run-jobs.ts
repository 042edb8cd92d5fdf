import type { Job, Run } from '../../report/run.js';
import type { Services } from '../services.js';

/** Those of an attempt that has ended are kept for later triages. */
export function listJobs({ repository, runs, caches }: Services, run: Run, attempt: number): Promise<Job[]> {
  const list = () => runs.jobs(run.id, attempt);
  const hasEnded = attempt < run.attempt || run.conclusion !== null;
  return hasEnded ? caches.pastJobs.get(`${repository} attempt ${run.id} ${attempt}`, list) : list();
}

/** Each job as it last went. When only some are run again, the attempt may or may not list the others. */
export async function listLatestJobs(services: Services, run: Run): Promise<Job[]> {
  const latest: Job[] = [];
  for (let attempt = run.attempt; attempt > 0; attempt--) {
    const superseded = new Set(latest.map(({ name }) => name));
    latest.push(...(await listJobs(services, run, attempt)).filter(({ name }) => !superseded.has(name)));
  }
  return latest;
}
