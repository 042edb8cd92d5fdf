import { endedWell, hasFailed, type Job, type Run } from '../../report/run.js';
import type { RunGateway } from './gateway.js';

/** Each costs a call, and one failure can cancel a whole matrix. A job that ran out of time is among the longest. */
const CANCELLED_JOBS_CHECKED = 10;

/** `The job has exceeded the maximum execution time of 1h0m0s`. Such a job may be listed as merely cancelled. */
const OUT_OF_TIME = /exceeded the maximum execution time/;

/** The jobs to blame, among the `jobs` of a run's attempt. Those that ran out of time have the conclusion `timed_out`. */
export async function failedJobs(gateway: RunGateway, run: Run, jobs: readonly Job[]): Promise<Job[]> {
  if (endedWell(run)) return [];
  const concluded = await withTimeouts(gateway, jobs).catch((error: unknown) => {
    // Annotations are an extra, unless only they can show that anything failed.
    if (run.conclusion !== 'cancelled' && jobs.some(hasFailed)) return jobs;
    throw error;
  });
  // GitHub calls a run cancelled when one of its jobs runs out of time. In any other, failures come of the cancelling.
  if (run.conclusion === 'cancelled' && !concluded.some(({ conclusion }) => conclusion === 'timed_out')) return [];
  return concluded.filter(hasFailed);
}

async function withTimeouts(gateway: RunGateway, jobs: readonly Job[]): Promise<Job[]> {
  const cancelled = jobs.filter(({ conclusion }) => conclusion === 'cancelled').sort((a, b) => b.seconds - a.seconds);
  const timedOut = new Set<Job>();
  for (const job of cancelled.slice(0, CANCELLED_JOBS_CHECKED)) {
    if ((await gateway.annotations(job)).some((message) => OUT_OF_TIME.test(message))) timedOut.add(job);
  }
  return jobs.map((job) => (timedOut.has(job) ? { ...job, conclusion: 'timed_out' } : job));
}

/** For an attempt in which no job failed. If the run failed all the same, a cancelled job may have met its time limit. */
export async function otherwiseToBlame(gateway: RunGateway, run: Run, jobs: readonly Job[]): Promise<Job[]> {
  const earlier = await failedEarlier(gateway, run, jobs);
  return earlier.length > 0 || !hasFailed(run) ? earlier : jobs.filter(({ conclusion }) => conclusion === 'cancelled');
}

/** When only some jobs are run again, the attempt may or may not list the others. */
async function failedEarlier(gateway: RunGateway, run: Run, jobs: readonly Job[]): Promise<Job[]> {
  if (run.conclusion !== null && !hasFailed(run)) return [];
  const superseded = new Set(jobs.map(({ name }) => name));
  for (let attempt = run.attempt - 1; attempt > 0; attempt--) {
    const untouched = (await gateway.jobs(run.id, attempt)).filter(({ name }) => !superseded.has(name));
    if (untouched.some(hasFailed)) return untouched.filter(hasFailed);
    for (const { name } of untouched) superseded.add(name);
  }
  return [];
}
