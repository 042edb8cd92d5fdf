import type { Job } from '../report/run.js';

/** A step is not told its job's id, but a runner has one job at a time. */
export function ownJobAmong(jobs: readonly Job[]): Job | undefined {
  const unfinished = jobs.filter(({ conclusion }) => conclusion === null);
  const onThisRunner = unfinished.filter(({ runnerName }) => runnerName === process.env.RUNNER_NAME);
  return [onThisRunner, unfinished].find((candidates) => candidates.length === 1)?.[0];
}
