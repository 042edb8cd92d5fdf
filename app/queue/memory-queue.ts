import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { merge, taskKey, type Task } from '../task.js';
import type { Consumer, Depth, Memos, Queue } from './queue.js';

const DRAIN_POLL_MS = 20;
const MAX_MEMOS = 50_000;

/** All the work for one key. */
interface Slot {
  task: Task;
  /** What has come for the key since the last attempt began. */
  arrived: Task | null;
  dueAt: number;
}

export class MemoryQueue implements Queue {
  readonly #slots = new Map<string, Slot>();
  readonly #workers = new PQueue({ autoStart: false });
  readonly #memos = new LRUCache<string, string>({ max: MAX_MEMOS });
  #consumer: Consumer | null = null;

  readonly memos: Memos = {
    get: (name) => Promise.resolve(this.#memos.get(name) ?? null),
    set: (name, value, lifetimeMs) => Promise.resolve(this.#memos.set(name, value, { ttl: Math.max(1, lifetimeMs) })),
  };

  add(task: Task): Promise<void> {
    const slot = this.#slots.get(taskKey(task));
    if (slot) slot.arrived = merge(slot.arrived ?? task, task);
    else void this.#workOff({ task, arrived: null, dueAt: 0 });
    return Promise.resolve();
  }

  consume(consumer: Consumer, concurrency: number): void {
    this.#consumer = consumer;
    this.#workers.concurrency = concurrency;
    this.#workers.start();
  }

  depth(): Promise<Depth> {
    const { size: waiting, pending: active } = this.#workers;
    return Promise.resolve({ waiting, active, delayed: this.#slots.size - waiting - active });
  }

  oldest(): Promise<number | null> {
    const oldest = [...this.#slots.values()].reduce((time, { task }) => Math.min(time, task.queuedAt), Infinity);
    return Promise.resolve(oldest === Infinity ? null : oldest);
  }

  /** The tasks die with the process, so this runs all that fall due in time, not only those that have begun. */
  async drain(limitMs: number): Promise<void> {
    const deadline = Date.now() + limitMs;
    const hasWorkDue = () => [...this.#slots.values()].some(({ dueAt }) => dueAt < deadline);
    while (Date.now() < deadline && hasWorkDue()) await sleep(DRAIN_POLL_MS);
    this.#workers.pause();
  }

  async #workOff(slot: Slot): Promise<void> {
    this.#slots.set(taskKey(slot.task), slot);
    let postponement = await this.#attempt(slot, 0);
    while (postponement) {
      slot.dueAt = Date.now() + postponement.delayMs;
      await sleep(postponement.delayMs, null, { ref: false });
      postponement = await this.#attempt(slot, postponement.failures);
    }
    this.#slots.delete(taskKey(slot.task));
    if (slot.arrived) await this.add(slot.arrived);
  }

  #attempt(slot: Slot, failures: number) {
    return this.#workers.add(async () => {
      // Webhooks are answered between any two attempts, however many are postponed at once.
      await nextTurn();
      if (slot.arrived) slot.task = merge(slot.task, slot.arrived);
      slot.arrived = null;
      return this.#consumer?.(slot.task, failures);
    });
  }
}
