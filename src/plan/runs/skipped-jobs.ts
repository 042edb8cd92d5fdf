import { redact } from '../../redact/redact.js';
import { shortened } from '../../render/words.js';
import { hasFailed, type Job, passedOrFailed, type Run } from '../../report/run.js';

const MAX_NAME = 120;
/** Where `test (${{ matrix.os }})` would have a value. */
const EXPRESSION = '${{';
/** What a matrix or a called workflow adds to a job's name: `test (linux)`, `test / unit`. */
const EXPANSION = /^(?:$| \(| \/ )/;

export type ListedJob = Pick<Job, 'name' | 'conclusion'>;

/** What comments and markers call a job: `e2e / test (linux)`, or its workflow's name alone. */
export function labelJob(...names: [workflow: string, job?: string]): string {
  return shortened(names.map((name = '') => redact(name)).join(' / '), MAX_NAME);
}

/**
 * Whether the job with this label was skipped or cancelled in a run of `workflow`, which can pass all the same. One of
 * which the `jobs` have no trace was removed or renamed, and is not waited for.
 */
export function wasSkipped(label: string, { workflow }: Pick<Run, 'workflow'>, jobs: readonly ListedJob[]): boolean {
  const own = jobs.filter(({ name }) => labelJob(workflow, name) === label);
  // A job that has not ended is the one from which its run is triaged.
  if (own.length > 0) return !own.some((job) => job.conclusion === null || passedOrFailed(job));
  // A workflow's name can differ from run to run.
  const [, ...parts] = label.split(' / ');
  return jobs.some((job) => parts.some((_, start) => skips(job, parts.slice(start).join(' / '))));
}

/** With `continue-on-error`, a job can fail in a run that passes. */
export function failedIn(label: string, { workflow }: Pick<Run, 'workflow'>, jobs: readonly ListedJob[]): boolean {
  return jobs.some((job) => hasFailed(job) && labelJob(workflow, job.name) === label);
}

/** GitHub lists a skipped matrix or called workflow as one job, under its name as written. */
export function skips(job: ListedJob, name: string): boolean {
  const [stem = '', ...values] = job.name.split(EXPRESSION);
  const fits = name.startsWith(stem) && (values.length > 0 || EXPANSION.test(name.slice(stem.length)));
  return job.conclusion === 'skipped' && fits;
}
