import { Piscina } from 'piscina';
import { messageOf } from '../../src/report/input-error.js';
import { MINUTE } from '../environment.js';
import type { Assignment, Notice, TaskResult } from './messages.js';

interface ThreadOptions {
  script: URL;
  workerData: unknown;
  onNotice: (notice: Notice) => void;
  timeLimitMs?: number;
}

const TIME_LIMIT_MS = 15 * MINUTE;
/** Tasks mostly wait for GitHub, so one thread takes them all at once. If it outgrows its heap, it dies alone. */
const ONE_THREAD = {
  minThreads: 1,
  maxThreads: 1,
  concurrentTasksPerWorker: Infinity,
  atomics: 'disabled',
  resourceLimits: { maxOldGenerationSizeMb: 512 },
} as const;

/** The thread that performs tasks, so that no text, however slow to parse, can delay the answer to a webhook. */
export class TaskThread {
  #pool: Piscina<Assignment, TaskResult>;

  constructor(private readonly options: ThreadOptions) {
    this.#pool = this.#open();
  }

  /** Never rejects. If the thread dies, its tasks fail and a new one takes its place. */
  async perform(assignment: Assignment): Promise<TaskResult> {
    let reason: string | undefined;
    // Only the end of its thread can stop a task that is stuck in a loop.
    const watchdog = setTimeout(() => {
      reason = 'a task exceeded its time limit';
      void this.stop();
      this.#pool = this.#open();
    }, this.options.timeLimitMs ?? TIME_LIMIT_MS);
    try {
      return await this.#pool.run(assignment);
    } catch (cause) {
      const error = { name: 'ThreadError', message: `The worker thread stopped: ${reason ?? messageOf(cause)}` };
      return { status: 'failed', error, permanent: false, pausedUntil: 0 };
    } finally {
      clearTimeout(watchdog);
    }
  }

  stop(): Promise<void> {
    return this.#pool.destroy();
  }

  #open(): Piscina<Assignment, TaskResult> {
    const { script, workerData, onNotice } = this.options;
    const pool = new Piscina<Assignment, TaskResult>({ ...ONE_THREAD, filename: script.href, workerData });
    // A thread that dies while idle has lost nothing.
    return pool.on('message', onNotice).on('error', () => undefined);
  }
}
