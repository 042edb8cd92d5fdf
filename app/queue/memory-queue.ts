import { setTimeout as sleep } from 'node:timers/promises';
import { taskKey, merge, type Task } from '../task.js';
import { MemoryMemos } from './memory-memos.js';
import type { Consumer, Depth, Queue } from './queue.js';

const DRAIN_POLL_MS = 20;

interface Slot {
  task: Task;
  failures: number;
  /** What arrived while the task was running. */
  next: Task | null;
  dueAt: number;
}

export class MemoryQueue implements Queue {
  readonly memos = new MemoryMemos();
  readonly #slots = new Map<string, Slot>();
  /** In the order of their turns. A slot that is neither here nor active is delayed. */
  readonly #waiting = new Set<Slot>();
  readonly #active = new Set<Slot>();
  #worker: { consumer: Consumer; concurrency: number } | null = null;

  add(task: Task): Promise<void> {
    const slot = this.#slots.get(taskKey(task));
    if (!slot) this.#open(task);
    else if (this.#active.has(slot)) slot.next = slot.next ? merge(slot.next, task) : task;
    else slot.task = merge(slot.task, task);
    return Promise.resolve();
  }

  consume(consumer: Consumer, concurrency: number): void {
    this.#worker = { consumer, concurrency };
    this.#startWaiting();
  }

  depth(): Promise<Depth> {
    const [waiting, active] = [this.#waiting.size, this.#active.size];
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
    this.#worker = null;
  }

  #open(task: Task): void {
    const slot = { task, failures: 0, next: null, dueAt: 0 };
    this.#slots.set(taskKey(task), slot);
    this.#lineUp(slot);
  }

  #lineUp(slot: Slot): void {
    this.#waiting.add(slot);
    this.#startSoon();
  }

  /** Through the event loop, so that a webhook is answered before its task starts, and between any two postponements. */
  #startSoon(): void {
    setImmediate(() => this.#startWaiting());
  }

  #startWaiting(): void {
    for (const slot of this.#waiting) {
      if (!this.#worker || this.#active.size >= this.#worker.concurrency) return;
      this.#waiting.delete(slot);
      this.#active.add(slot);
      void this.#run(slot, this.#worker.consumer);
    }
  }

  async #run(slot: Slot, consumer: Consumer): Promise<void> {
    const postponement = await consumer(slot.task, slot.failures);
    const { task, next } = slot;
    this.#active.delete(slot);
    if (postponement) {
      const { failures, delayMs } = postponement;
      Object.assign(slot, { task: next ? merge(task, next) : task, next: null, failures, dueAt: Date.now() + delayMs });
      setTimeout(() => this.#lineUp(slot), delayMs).unref();
    } else {
      this.#slots.delete(taskKey(task));
      if (next) this.#open(next);
    }
    this.#startSoon();
  }
}
