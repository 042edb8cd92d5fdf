import type { Logger } from 'pino';
import { installationOf, isTriage, taskKey, type Task } from '../task.js';
import type { Metrics } from '../metrics.js';
import { MINUTE, SECOND } from '../environment.js';
import type { Done, Failed, TaskResult } from '../worker/messages.js';
import type { Ledger } from './ledger.js';
import type { Postponement } from './queue.js';
import type { FairShare } from './fair-share.js';

export const MAX_ATTEMPTS = 10;
const BACKOFF_MS = { first: 2 * SECOND, longest: 5 * MINUTE };

interface SchedulerParts {
  perform: (task: Task) => Promise<TaskResult>;
  submit: (task: Task) => Promise<unknown>;
  ledger: Ledger;
  fairShare: FairShare;
  metrics: Metrics;
  log: Logger;
  timeScale: number;
}

/** Decides whether a task runs now, and what becomes of it afterwards. */
export class Scheduler {
  constructor(private readonly parts: SchedulerParts) {}

  /** Never rejects: where the ledger is out of reach, the task goes on without it. */
  async run(task: Task, failures: number): Promise<Postponement | null> {
    const { ledger, fairShare } = this.parts;
    const installation = installationOf(task);
    const pausedUntil = await ledger.pausedUntil(task).catch(() => 0);
    const result = pausedUntil <= Date.now() && (await fairShare.runIfFree(installation, () => this.#attempt(task)));
    if (!result) return { failures, delayMs: fairShare.nextDelayMs(installation, pausedUntil) };
    return result.status === 'done' ? this.#finish(task, result) : this.#retryOrDrop(task, result, failures + 1);
  }

  async #attempt(task: Task): Promise<TaskResult> {
    const { perform, ledger, metrics } = this.parts;
    const result = await perform(task).finally(metrics.jobDuration.startTimer({ kind: task.kind }));
    await ledger.pause(task, result.pausedUntil).catch(() => undefined);
    return result;
  }

  async #finish(task: Task, { changes, entries, warnings, found, verdict }: Done): Promise<null> {
    const { submit, ledger, metrics, log } = this.parts;
    for (const next of found) await submit(next);
    await ledger.recordCaughtUp(task).catch(() => undefined);
    metrics.jobs.inc({ kind: task.kind, outcome: changes.length > 0 ? 'changed' : 'unchanged' });
    metrics.jobLatency.observe({ kind: task.kind }, (Date.now() - task.queuedAt) / SECOND);
    for (const entry of entries) metrics.entriesMatched.inc({ entry });
    if (warnings.length > 0) log.warn({ ...logFields(task), warnings }, 'job had warnings');
    log[isTriage(task) ? 'info' : 'debug']({ ...logFields(task), verdict, changes, entries }, 'job done');
    return null;
  }

  async #retryOrDrop(
    task: Task,
    { error, permanent, pausedUntil }: Failed & TaskResult,
    failures: number,
  ): Promise<Postponement | null> {
    const { ledger, metrics, log, timeScale } = this.parts;
    const fields = { ...logFields(task), attempt: failures, error };
    if (permanent || failures >= MAX_ATTEMPTS) {
      metrics.jobs.inc({ kind: task.kind, outcome: 'dropped' });
      log.error(fields, 'job dropped');
      await ledger.recordDropped(task).catch(() => undefined);
      return null;
    }
    const delayMs = Math.ceil(Math.max(backoffMs(failures) * timeScale, pausedUntil - Date.now()));
    metrics.jobs.inc({ kind: task.kind, outcome: 'retried' });
    log.warn({ ...fields, delayMs }, 'job will be retried');
    return { failures, delayMs };
  }
}

/** Doubles with each failure. Up to a quarter is added at random, so that tasks that failed together part ways. */
function backoffMs(failures: number): number {
  return Math.min(BACKOFF_MS.first * 2 ** (failures - 1), BACKOFF_MS.longest) * (1 + Math.random() / 4);
}

export function logFields(task: Task): object {
  return { delivery: task.delivery, kind: task.kind, key: taskKey(task), installation: installationOf(task) };
}
