import { installationOf, isTriage, keyOf, type Job } from '../job.js';
import type { Memos } from './queue.js';

/** What the processes of one queue know beside its jobs. */
export class Ledger {
  constructor(
    private readonly memos: Memos,
    private readonly catchUp: { windowMs: number; intervalMs: number },
  ) {}

  /** When GitHub will take the calls of this job's installation again. A time in the past where it does now. */
  async pausedUntil(job: Job): Promise<number> {
    return Number(await this.memos.get(pauseOf(job)));
  }

  async pause(job: Job, until: number): Promise<void> {
    if (until <= Math.max(Date.now(), await this.pausedUntil(job))) return;
    await this.memos.set(pauseOf(job), String(until), until - Date.now());
  }

  /** Whether an earlier catch-up pass has triaged this very revision. */
  async isCaughtUp(job: Job): Promise<boolean> {
    const revision = revisionOf(job);
    return revision ? (await this.memos.get(`revision ${keyOf(job)}`)) === revision : false;
  }

  recordCaughtUp(job: Job): Promise<void> {
    return this.#record(job, this.catchUp.windowMs);
  }

  /** The next regular pass tries it again. The passes that follow a full queue must not, or they might never end. */
  recordDropped(job: Job): Promise<void> {
    return this.#record(job, this.catchUp.intervalMs / 2);
  }

  async #record(job: Job, lifetimeMs: number): Promise<void> {
    const revision = revisionOf(job);
    if (revision) await this.memos.set(`revision ${keyOf(job)}`, revision, lifetimeMs);
  }
}

function pauseOf(job: Job): string {
  return `pause ${installationOf(job) ?? 'app'}`;
}

function revisionOf(job: Job): string | null {
  return isTriage(job) ? (job.catchUp?.revision ?? null) : null;
}
