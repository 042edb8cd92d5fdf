import { isFromCatchUp, isFromWebhook, taskKey, merge, type Task } from '../task.js';
import type { Ledger } from './ledger.js';
import { sizeOf, type Queue } from './queue.js';

/** `held` is in this process's memory, until the queue can be reached. `known` was triaged by an earlier pass. */
export type Admission = 'queued' | 'held' | 'known' | 'refused';

/** The one way into the queue. It keeps the queue bounded, and bridges the times when Redis is down. */
export class Intake {
  readonly #held = new Map<string, Task>();
  /** The queue's size when it was last measured, and what this process has added since. */
  #estimatedSize = 0;
  #hasRefused = false;
  #isReleasing = false;

  constructor(
    private readonly queue: Queue,
    private readonly ledger: Ledger,
    private readonly limit: number,
  ) {}

  get held(): number {
    return this.#held.size;
  }

  async submit(task: Task): Promise<Admission> {
    // While any task is held the queue is presumed down, and nothing waits to find out.
    if (this.held > 0) return this.#hold(task);
    if (++this.#estimatedSize < this.limit / 4 && isFromWebhook(task)) {
      // Far from the limit there is nothing to decide, so the webhook is answered first and the task stored right after.
      setImmediate(() => void this.queue.add(task).catch(() => this.#hold(task)));
      return 'queued';
    }
    return this.#admit(task).catch(() => this.#hold(task));
  }

  /** Moves held tasks to the queue, for as long as it takes them. */
  async release(): Promise<void> {
    if (this.#isReleasing) return;
    this.#isReleasing = true;
    try {
      for (const [key, task] of this.#held) {
        await this.queue.add(task);
        // What was merged in meanwhile waits for the next call.
        if (this.#held.get(key) === task) this.#held.delete(key);
      }
    } finally {
      this.#isReleasing = false;
    }
  }

  /** True once after tasks were refused, as soon as there is room for a catch-up pass to find them again. */
  async needsCatchUp(): Promise<boolean> {
    if ((await this.#measure()) > this.limit / 4 || !this.#hasRefused) return false;
    this.#hasRefused = false;
    return true;
  }

  async #admit(task: Task): Promise<Admission> {
    if (await this.ledger.isCaughtUp(task)) return 'known';
    if (!(await this.#hasRoomFor(task))) return this.#refuse();
    await this.queue.add(task);
    return 'queued';
  }

  /**
   * The upper half is kept for the webhooks of installations that can be served now, so that neither a catch-up pass
   * nor a throttled installation can shut them out. Scans may use it too, or the later repositories would never be read.
   */
  async #hasRoomFor(task: Task): Promise<boolean> {
    const size = await this.#measure();
    if (size < this.limit / 2) return true;
    return size < this.limit && !isFromCatchUp(task) && (await this.ledger.pausedUntil(task)) <= Date.now();
  }

  async #measure(): Promise<number> {
    return (this.#estimatedSize = sizeOf(await this.queue.depth()));
  }

  #hold(task: Task): Admission {
    const earlier = this.#held.get(taskKey(task));
    if (!earlier && this.held >= this.limit) return this.#refuse();
    this.#held.set(taskKey(task), earlier ? merge(earlier, task) : task);
    return 'held';
  }

  #refuse(): Admission {
    this.#hasRefused = true;
    return 'refused';
  }
}
