import { Worker } from 'node:worker_threads';
import { messageOf } from '../../src/report/input-error.js';
import { MINUTE } from '../environment.js';
import type { Notice, Order, Reply, Result, Assignment } from './messages.js';

export interface ThreadOptions {
  script: URL;
  workerData: unknown;
  onNotice: (notice: Notice) => void;
  timeLimitMs?: number;
}

const TIME_LIMIT_MS = 15 * MINUTE;
/** A thread that outgrows its heap dies alone. */
const HEAP = { maxOldGenerationSizeMb: 512 };

/** The thread that performs tasks, so that no text, however slow to parse, can delay the answer to a webhook. */
export class TaskThread {
  readonly #pending = new Map<number, (result: Result) => void>();
  #worker: Worker | null;
  #lastId = 0;

  constructor(private readonly options: ThreadOptions) {
    this.#worker = this.#spawn();
  }

  /** Never rejects. If the thread dies, its tasks fail and the next task starts a new one. */
  async perform(assignment: Assignment): Promise<Result> {
    const worker = (this.#worker ??= this.#spawn());
    const order: Order = { id: ++this.#lastId, assignment };
    // Only the end of its thread can stop a task that is stuck in a loop.
    const watchdog = setTimeout(
      () => void this.#abandon(worker, 'a task exceeded its time limit'),
      this.options.timeLimitMs ?? TIME_LIMIT_MS,
    );
    const result = await new Promise<Result>((resolve) => {
      this.#pending.set(order.id, resolve);
      worker.postMessage(order);
    });
    clearTimeout(watchdog);
    this.#pending.delete(order.id);
    return result;
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }

  #spawn(): Worker {
    const { script, workerData, onNotice } = this.options;
    const worker = new Worker(script, { workerData, resourceLimits: HEAP });
    worker.on('message', (reply: Reply) => {
      if (reply.type === 'result') this.#pending.get(reply.id)?.(reply.result);
      else onNotice(reply);
    });
    worker.on('error', (error) => void this.#abandon(worker, messageOf(error)));
    worker.on('exit', () => void this.#abandon(worker, 'it exited'));
    return worker;
  }

  async #abandon(worker: Worker, reason: string): Promise<void> {
    if (worker !== this.#worker) return;
    this.#worker = null;
    const error = { name: 'ThreadError', message: `The worker thread stopped: ${reason}` };
    for (const settle of this.#pending.values()) settle({ status: 'failed', error, permanent: false, pausedUntil: 0 });
    await worker.terminate();
  }
}
