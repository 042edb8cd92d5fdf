import { installationOf, isTriage, taskKey, type Task } from '../task.js';
import type { Memos } from './queue.js';

/** What the processes of one queue know beside its tasks. */
export class Ledger {
  constructor(
    private readonly memos: Memos,
    private readonly catchUp: { windowMs: number; intervalMs: number },
  ) {}

  /** When GitHub will take the calls of this task's installation again. A time in the past where it does now. */
  async pausedUntil(task: Task): Promise<number> {
    return Number(await this.memos.get(pauseMemoName(task)));
  }

  async pause(task: Task, until: number): Promise<void> {
    if (until <= Math.max(Date.now(), await this.pausedUntil(task))) return;
    await this.memos.set(pauseMemoName(task), String(until), until - Date.now());
  }

  /** Whether an earlier catch-up pass has triaged this very revision. */
  async isCaughtUp(task: Task): Promise<boolean> {
    const revision = revisionOf(task);
    return revision ? (await this.memos.get(`revision ${taskKey(task)}`)) === revision : false;
  }

  recordCaughtUp(task: Task): Promise<void> {
    return this.#record(task, this.catchUp.windowMs);
  }

  /** The next regular pass tries it again. The passes that follow a full queue must not, or they might never end. */
  recordDropped(task: Task): Promise<void> {
    return this.#record(task, this.catchUp.intervalMs / 2);
  }

  async #record(task: Task, lifetimeMs: number): Promise<void> {
    const revision = revisionOf(task);
    if (revision) await this.memos.set(`revision ${taskKey(task)}`, revision, lifetimeMs);
  }
}

function pauseMemoName(task: Task): string {
  return `pause ${installationOf(task) ?? 'app'}`;
}

function revisionOf(task: Task): string | null {
  return isTriage(task) ? (task.catchUp?.revision ?? null) : null;
}
