import { redact } from '../../redact/redact.js';
import { shortened } from '../../render/words.js';
import { hasFailed, type Job, passedOrFailed, type Run } from '../../report/run.js';
import { EXPRESSION, type JobDefinition } from './workflow-file.js';

const MAX_NAME = 120;
/** `test (` in `test (linux)` */
const BEFORE_VALUES = /^.*? \(/;
/** What a matrix or a called workflow adds to a job's name: `test (linux)`, `test / unit`. */
const EXPANSION = /^(?:$| \(| \/ )/;

type ListedJob = Pick<Job, 'name' | 'conclusion'>;

/** A run's jobs, each as it last went. */
export interface JobListing extends Pick<Run, 'workflow'> {
  jobs: readonly ListedJob[];
  /** Null where the workflow's file was not read. */
  definitions: readonly JobDefinition[] | null;
}

/** What comments and markers call a job: `e2e / test (linux)`, or its workflow's name alone. */
export function labelJob(...names: [workflow: string, job?: string]): string {
  return shortened(names.map((name = '') => redact(name)).join(' / '), MAX_NAME);
}

/**
 * Whether the job with this label was skipped, cancelled or left out of its matrix in a run, which can pass all the same.
 * Any other of which the run has no trace was removed or renamed, and is not waited for. Nor is one that only a
 * failure starts.
 */
export function isAwaited(label: string, listing: JobListing): boolean {
  if (hasRun(label, listing) || followsFailure(label, listing)) return false;
  if (findJobs(label, listing).length > 0) return true;
  return namesIn(label).some((name) => listing.jobs.some((job) => skips(job, name)) || wasLeftOut(name, listing));
}

/** A job that has not ended is the one from which its run is triaged. */
export function hasRun(label: string, listing: JobListing): boolean {
  return findJobs(label, listing).some((job) => job.conclusion === null || passedOrFailed(job));
}

/** With `continue-on-error`, a job can fail in a run that passes. */
export function failedIn(label: string, listing: JobListing): boolean {
  return findJobs(label, listing).some(hasFailed);
}

/** GitHub lists a skipped matrix or called workflow as one job, under its name as written. */
export function skips(job: ListedJob, name: string): boolean {
  return job.conclusion === 'skipped' && expandsTo(job.name, name);
}

function findJobs(label: string, { workflow, jobs }: JobListing): ListedJob[] {
  if (label.startsWith(labelJob(workflow, ''))) return jobs.filter(({ name }) => labelJob(workflow, name) === label);
  return jobs.filter(({ name }) => namesIn(label).includes(name));
}

/** What the job may be called without its workflow's name, which can differ from run to run. */
function namesIn(label: string): string[] {
  const [, ...parts] = label.split(' / ');
  return parts.map((_, start) => parts.slice(start).join(' / '));
}

function followsFailure(label: string, { definitions }: JobListing): boolean {
  const own = definitions?.filter(({ name: written }) => namesIn(label).some((name) => expandsTo(written, name))) ?? [];
  return own.length > 0 && own.every((definition) => definition.followsFailure);
}

/** Where the matrix cannot be seen, it may be computed for as long as it has other jobs. */
function wasLeftOut(name: string, { jobs, definitions }: JobListing): boolean {
  const own = definitions?.filter((definition) => expandsTo(definition.name, name));
  if (own?.some(({ hasComputedMatrix }) => hasComputedMatrix)) return true;
  const isUnseen = own?.some(({ callsWorkflow }) => callsWorkflow) ?? true;
  const matrix = BEFORE_VALUES.exec(name)?.[0];
  return isUnseen && matrix !== undefined && jobs.some((job) => job.name.startsWith(matrix));
}

function expandsTo(written: string, name: string): boolean {
  const [stem = '', ...values] = written.split(EXPRESSION);
  return name.startsWith(stem) && (values.length > 0 || EXPANSION.test(name.slice(stem.length)));
}
