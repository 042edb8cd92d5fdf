import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { messageOf } from '../src/report/input-error.js';
import { isFromWebhook, type Task } from './task.js';
import type { Metrics, QueueState } from './metrics.js';
import { Intake, type Admission } from './queue/intake.js';
import { Ledger } from './queue/ledger.js';
import { MemoryQueue } from './queue/memory-queue.js';
import { sizeOf, type Queue } from './queue/queue.js';
import { Scheduler } from './queue/scheduler.js';
import { FairShare } from './queue/fair-share.js';
import { HOUR, MINUTE, SECOND, type Environment } from './environment.js';
import type { TaskResult } from './worker/messages.js';

/** One installation may have this share of a process's workers. */
const INSTALLATION_SHARE = 1 / 4;

interface BacklogParts {
  perform: (task: Task) => Promise<TaskResult>;
  metrics: Metrics;
  log: Logger;
}

/** All the work that is still to do: the queue, the way into it, its workers and the catch-up passes that refill it. */
export class Backlog {
  readonly #intake: Intake;
  readonly #scheduler: Scheduler;
  #timers: NodeJS.Timeout[] = [];
  #isDraining = false;

  private constructor(
    private readonly queue: Queue,
    private readonly environment: Environment,
    private readonly parts: BacklogParts,
  ) {
    const { CATCH_UP_HOURS, QUEUE_LIMIT, CONCURRENCY, TIME_SCALE: timeScale } = environment;
    const ledger = new Ledger(queue.memos, {
      windowMs: CATCH_UP_HOURS * HOUR,
      intervalMs: catchUpIntervalMs(environment),
    });
    const fairShare = new FairShare(Math.ceil(CONCURRENCY * INSTALLATION_SHARE), timeScale);
    this.#intake = new Intake(queue, ledger, QUEUE_LIMIT);
    this.#scheduler = new Scheduler({ ...parts, submit: (task) => this.submit(task), ledger, fairShare, timeScale });
  }

  static async open(environment: Environment, parts: BacklogParts): Promise<Backlog> {
    const { REDIS_URL: url, APP_ID: appId, TIME_SCALE: timeScale } = environment;
    if (url === undefined) return new Backlog(new MemoryQueue(), environment, parts);
    const { RedisQueue } = await import('./queue/redis-queue.js');
    const queue = new RedisQueue({ url, appId, timeScale, log: parts.log });
    const backlog = new Backlog(queue, environment, parts);
    // Redis may have come back empty.
    queue.onReconnect(() => void backlog.#catchUp('Redis is back'));
    await queue.firstAttempt;
    return backlog;
  }

  async start(): Promise<void> {
    this.queue.consume((task, failures) => this.#scheduler.run(task, failures), this.environment.CONCURRENCY);
    this.#timers = [
      setInterval(() => void this.#catchUp('interval'), catchUpIntervalMs(this.environment)),
      setInterval(() => void this.#recover(), SECOND / 2),
    ];
    await this.#catchUp('start');
  }

  async submit(task: Task): Promise<Admission> {
    // The next start makes a pass of its own, and a queue in memory has no time left for this one.
    if (this.#isDraining && !isFromWebhook(task) && this.queue instanceof MemoryQueue) return 'refused';
    return this.#intake.submit(task);
  }

  async isReachable(): Promise<boolean> {
    return (await this.queue.depth().catch(() => null)) !== null;
  }

  async state(): Promise<QueueState> {
    const read = async () => ({ depth: await this.queue.depth(), oldest: await this.queue.oldest() });
    const held = this.#intake.held;
    return { held, stored: await read().catch(() => null) };
  }

  /** Returns how many tasks are left, in this process or in Redis. */
  async drain(limitMs: number): Promise<number> {
    this.#isDraining = true;
    this.#timers.forEach(clearInterval);
    await this.#recover();
    await this.queue.drain(limitMs);
    return this.#intake.held + (await this.queue.depth().then(sizeOf, () => 0));
  }

  async #catchUp(reason: string): Promise<void> {
    if (this.environment.CATCH_UP_HOURS === 0 || this.#isDraining) return;
    const delivery = `catch-up-${randomUUID()}`;
    const admission = await this.submit({ kind: 'scan-app', delivery, queuedAt: Date.now() });
    this.parts.log.info({ delivery, reason, admission }, 'catching up');
  }

  async #recover(): Promise<void> {
    try {
      await this.#intake.release();
      if (await this.#intake.needsCatchUp()) await this.#catchUp('the queue was full');
    } catch (error) {
      this.parts.log.debug({ error: messageOf(error) }, 'the queue is still out of reach');
    }
  }
}

function catchUpIntervalMs({ CATCH_UP_MINUTES, TIME_SCALE }: Environment): number {
  return CATCH_UP_MINUTES * MINUTE * TIME_SCALE;
}
