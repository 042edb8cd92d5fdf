import { grouped } from '../../plan/runs/failures.js';
import { leadOf } from '../../report/finding.js';
import type { Failure, Run } from '../../report/run.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { examineRun, type Examination } from './examine.js';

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
  async failuresOf(run: Run, stored: readonly Failure[] = []): Promise<Failure[]> {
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
