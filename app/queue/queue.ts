import type { Task } from '../task.js';

/** Asks for a task to come round again. Its key stays taken meanwhile, and what arrives for it is merged in. */
export interface Postponement {
  delayMs: number;
  /** How often the task has failed so far. */
  failures: number;
}

/** Null when the task is finished with. */
export type Consumer = (task: Task, failures: number) => Promise<Postponement | null>;

export interface Depth {
  waiting: number;
  delayed: number;
  active: number;
}

/** Expiring notes that every process of one queue can read. Losing one costs API calls, and nothing else. */
export interface Memos {
  get(name: string): Promise<string | null>;
  set(name: string, value: string, lifetimeMs: number): Promise<unknown>;
}

/** Runs one task at a time for each key. Any method may reject while the store is out of reach. */
export interface Queue {
  readonly memos: Memos;
  /** A task whose key is waiting is merged into it; one whose key is running comes after it. */
  add(task: Task): Promise<void>;
  consume(consumer: Consumer, concurrency: number): void;
  depth(): Promise<Depth>;
  /** When the task that has waited longest was queued; null where there is none. */
  oldest(): Promise<number | null>;
  /** Finishes the work that would otherwise be lost or cut short, as far as `limitMs` allows. */
  drain(limitMs: number): Promise<void>;
}

export function sizeOf({ waiting, delayed, active }: Depth): number {
  return waiting + delayed + active;
}
