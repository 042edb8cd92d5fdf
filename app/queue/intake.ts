import { isFromCatchUp, keyOf, merge, type Job } from '../job.js';
import type { Ledger } from './ledger.js';
import { sizeOf, type Queue } from './queue.js';

/** `held` is in this process's memory, until the queue can be reached. `known` was triaged by an earlier pass. */
export type Admission = 'queued' | 'held' | 'known' | 'refused';

/** The one way into the queue. It keeps the queue bounded, and bridges the times when Redis is down. */
export class Intake {
  readonly #held = new Map<string, Job>();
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

  async submit(job: Job): Promise<Admission> {
    // While any job is held the queue is presumed down, so that a Redis that hangs delays only the first webhook.
    const admission = this.held > 0 ? this.#hold(job) : await this.#admit(job).catch(() => this.#hold(job));
    this.#hasRefused ||= admission === 'refused';
    return admission;
  }

  /** Moves held jobs to the queue, for as long as it takes them. */
  async release(): Promise<void> {
    if (this.#isReleasing) return;
    this.#isReleasing = true;
    try {
      for (const [key, job] of this.#held) {
        await this.queue.add(job);
        // What was merged in meanwhile waits for the next call.
        if (this.#held.get(key) === job) this.#held.delete(key);
      }
    } finally {
      this.#isReleasing = false;
    }
  }

  /** True once after jobs were refused, as soon as there is room for a catch-up pass to find them again. */
  async needsCatchUp(): Promise<boolean> {
    if (!this.#hasRefused || sizeOf(await this.queue.depth()) > this.limit / 4) return false;
    this.#hasRefused = false;
    return true;
  }

  async #admit(job: Job): Promise<Admission> {
    if (await this.ledger.isCaughtUp(job)) return 'known';
    if (!(await this.#hasRoomFor(job))) return 'refused';
    await this.queue.add(job);
    return 'queued';
  }

  /**
   * The upper half is kept for the webhooks of installations that can be served now, so that neither a catch-up pass
   * nor a throttled installation can shut them out. Scans may use it too, or the later repositories would never be read.
   */
  async #hasRoomFor(job: Job): Promise<boolean> {
    const size = sizeOf(await this.queue.depth());
    if (size < this.limit / 2) return true;
    return size < this.limit && !isFromCatchUp(job) && (await this.ledger.pausedUntil(job)) <= Date.now();
  }

  #hold(job: Job): Admission {
    const earlier = this.#held.get(keyOf(job));
    if (!earlier && this.held >= this.limit) return 'refused';
    this.#held.set(keyOf(job), earlier ? merge(earlier, job) : job);
    return 'held';
  }
}
