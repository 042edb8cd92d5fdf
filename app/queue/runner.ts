import type { Logger } from 'pino';
import { installationOf, isTriage, keyOf, type Job } from '../job.js';
import type { Metrics } from '../metrics.js';
import { MINUTE, SECOND } from '../time.js';
import type { Done, Failure, Result } from '../worker/messages.js';
import type { Ledger } from './ledger.js';
import type { Postponement } from './queue.js';
import type { Turns } from './turns.js';

export const MAX_ATTEMPTS = 10;
const BACKOFF_MS = { first: 2 * SECOND, longest: 5 * MINUTE };

export interface RunnerParts {
  perform: (job: Job) => Promise<Result>;
  submit: (job: Job) => Promise<unknown>;
  ledger: Ledger;
  turns: Turns;
  metrics: Metrics;
  log: Logger;
  timeScale: number;
}

/** Decides whether a job runs now, and what becomes of it afterwards. */
export class Runner {
  constructor(private readonly parts: RunnerParts) {}

  /** Never rejects: where the ledger is out of reach, the job goes on without it. */
  async run(job: Job, failures: number): Promise<Postponement | null> {
    const { perform, ledger, turns, metrics } = this.parts;
    const pausedUntil = await ledger.pausedUntil(job).catch(() => 0);
    const endTurn = pausedUntil > Date.now() ? null : turns.take(installationOf(job));
    if (!endTurn) return { failures, delayMs: turns.nextDelayMs(installationOf(job), pausedUntil) };

    const stopTimer = metrics.jobDuration.startTimer({ kind: job.kind });
    const result = await perform(job);
    stopTimer();
    await ledger.pause(job, result.pausedUntil).catch(() => undefined);
    endTurn();
    return result.status === 'done' ? this.#finish(job, result) : this.#retryOrDrop(job, result, failures + 1);
  }

  async #finish(job: Job, { changes, entries, warnings, found, verdict }: Done): Promise<null> {
    const { submit, ledger, metrics, log } = this.parts;
    for (const next of found) await submit(next);
    await ledger.recordCaughtUp(job).catch(() => undefined);
    metrics.jobs.inc({ kind: job.kind, outcome: changes.length > 0 ? 'changed' : 'unchanged' });
    metrics.jobLatency.observe({ kind: job.kind }, (Date.now() - job.queuedAt) / SECOND);
    for (const entry of entries) metrics.entriesMatched.inc({ entry });
    if (warnings.length > 0) log.warn({ ...fieldsOf(job), warnings }, 'job had warnings');
    log[isTriage(job) ? 'info' : 'debug']({ ...fieldsOf(job), verdict, changes, entries }, 'job done');
    return null;
  }

  async #retryOrDrop(
    job: Job,
    { error, permanent, pausedUntil }: Failure & Result,
    failures: number,
  ): Promise<Postponement | null> {
    const { ledger, metrics, log, timeScale } = this.parts;
    const fields = { ...fieldsOf(job), attempt: failures, error };
    if (permanent || failures >= MAX_ATTEMPTS) {
      metrics.jobs.inc({ kind: job.kind, outcome: 'dropped' });
      log.error(fields, 'job dropped');
      await ledger.recordDropped(job).catch(() => undefined);
      return null;
    }
    const delayMs = Math.ceil(Math.max(backoffMs(failures) * timeScale, pausedUntil - Date.now()));
    metrics.jobs.inc({ kind: job.kind, outcome: 'retried' });
    log.warn({ ...fields, delayMs }, 'job will be retried');
    return { failures, delayMs };
  }
}

/** Doubles with each failure. Up to a quarter is added at random, so that jobs that failed together part ways. */
function backoffMs(failures: number): number {
  return Math.min(BACKOFF_MS.first * 2 ** (failures - 1), BACKOFF_MS.longest) * (1 + Math.random() / 4);
}

export function fieldsOf(job: Job): object {
  return { delivery: job.delivery, kind: job.kind, key: keyOf(job), installation: installationOf(job) };
}
