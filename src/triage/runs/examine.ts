import pLimit from 'p-limit';
import { leadOf } from '../../report/finding.js';
import { endedWell, grouped, hasFailed, type Failure, type Job, type Reading, type Run } from '../../report/run.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { failedJobs, otherwiseToBlame } from './failed-jobs.js';
import { groupReadings, readJobLog, chooseTracer, unread, type DiagnosedFailure } from './reading.js';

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
  const limit = pLimit(LOGS_AT_ONCE);
  const readings = await limit
    .map(unknown.slice(0, MAX_LOGS), (job) => readJobLog(services, settings, run, job))
    .finally(() => limit.clearQueue());
  readings.push(...unknown.slice(MAX_LOGS).map((job) => unread(run, job, `over ${MAX_LOGS} jobs failed`)));
  if (hasFailed(run) && failed.length === 0 && known.length === 0) readings.push(failedWithoutJob(run));
  return { run, jobs, failures: await groupReadings(readings, chooseTracer(services, settings), settings.catalog) };
}

/** As when the workflow file is invalid. */
function failedWithoutJob({ workflow, url }: Run): Reading {
  const reason = 'the run failed outside its jobs';
  return { job: { id: 0, name: workflow, url }, failedStep: null, diagnosis: null, reason };
}

/** Answers what failed in a run, and reads no log that the caller or an earlier triage has read. */
export class Examiner {
  /** The slugs of the entries that lead in the logs read so far. */
  readonly causes: string[] = [];

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly given: Examination | undefined,
  ) {}

  /** A `stored` diagnosis wins over a new one, so that a trace which fails today does not change what was said. */
  async examine(run: Run, stored: readonly Failure[] = []): Promise<Failure[]> {
    const given = this.given?.run.id === run.id && this.given.run.attempt === run.attempt ? this.given.failures : [];
    const known = [...stored, ...withoutJobsOf(stored, given)];
    const { failures } = await examineRun(this.services, this.settings, run, known);
    this.causes.push(...failures.flatMap(({ reading: { diagnosis } }) => (diagnosis && leadOf(diagnosis)?.slug) ?? []));
    return grouped([...known, ...failures]);
  }
}

function withoutJobsOf(stored: readonly Failure[], failures: readonly Failure[]): Failure[] {
  const storedJobs = new Set(stored.flatMap(({ jobs }) => jobs.map(({ id }) => id)));
  return failures
    .map((failure) => ({ ...failure, jobs: failure.jobs.filter(({ id }) => !storedJobs.has(id)) }))
    .filter(({ jobs }) => jobs.length > 0);
}
