import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import * as bull from 'bullmq';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { taskSchema, taskKey, merge, type Task } from '../task.js';
import { HOUR, SECOND } from '../environment.js';
import type { Consumer, Depth, Memos, Queue } from './queue.js';

/** Holds the version of the stored format. */
const QUEUE_NAME = 'kops-triage-v1';
const COMMAND_TIMEOUT_MS = 2 * SECOND;
/** A dead process's tasks are handed on after one to two of these. A much shorter lock could lapse under mere load. */
const LOCK_MS = { usual: 30 * SECOND, shortest: 3 * SECOND };
/** A task that has been running in this many processes when they died is presumed to be what killed them. */
const MAX_STALLS = 5;
const INBOX_LIFETIME_MS = 7 * 24 * HOUR;
const AGE_SAMPLE = 100;

/** BullMQ's job. It stands for a key: the work itself arrives through the key's inbox. */
interface Ticket {
  key: string;
  /** Stored under this name, which is as fixed as QUEUE_NAME. */
  job: Task | null;
  failures: number;
}

interface RedisOptions {
  url: string;
  /** Keeps apart the queues of several Apps on one Redis. */
  appId: number;
  timeScale: number;
  log: Logger;
}

/**
 * BullMQ gives one task at a time per key, but of two for the same key it keeps only one. So a task goes into a hash
 * first, its key's inbox, and the ticket that BullMQ runs merges whatever it finds there.
 */
export class RedisQueue implements Queue {
  /** Settles when Redis has answered or refused, or after a short while. The server starts in any case. */
  readonly firstAttempt: Promise<unknown>;
  readonly #prefix: string;
  readonly #redis: Redis;
  readonly #tickets: bull.Queue<Ticket>;
  /** A connection of its own, whose commands wait out an outage. Those of #redis fail at once, for the webhooks' sake. */
  readonly #patientRedis: Redis;
  #worker: bull.Worker<Ticket> | null = null;
  #lastError: string | null = null;

  constructor(private readonly options: RedisOptions) {
    const retryStrategy = (attempt: number) => Math.min(attempt * 100, 2 * SECOND);
    this.#prefix = `app-${options.appId}`;
    this.#patientRedis = new Redis(options.url, { retryStrategy, maxRetriesPerRequest: null });
    this.#patientRedis.on('error', this.#onError);
    this.#redis = new Redis(options.url, {
      retryStrategy,
      enableOfflineQueue: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
    });
    this.#redis.on('error', this.#onError).on('ready', () => (this.#lastError = null));
    this.firstAttempt = Promise.race([
      once(this.#redis, 'ready'),
      sleep(COMMAND_TIMEOUT_MS, null, { ref: false }),
    ]).catch(() => null);
    this.#tickets = new bull.Queue(QUEUE_NAME, {
      connection: this.#redis,
      prefix: this.#prefix,
      // It would be BullMQ's first command, and one failure of that leaves the queue unusable for good.
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.#tickets.on('error', this.#onError);
  }

  onReconnect(listener: () => void): void {
    this.#redis.once('ready', () => this.#redis.on('ready', listener));
  }

  readonly memos: Memos = {
    get: (name) => this.#redis.get(this.#redisKey('memo', name)),
    set: (name, value, lifetimeMs) =>
      this.#redis.set(this.#redisKey('memo', name), value, 'PX', Math.max(1, Math.ceil(lifetimeMs))),
  };

  async add(task: Task): Promise<void> {
    const key = taskKey(task);
    const inbox = this.#redisKey('inbox', key);
    const deduplication = { id: key, keepLastIfActive: true };
    // One round trip. The commands share a connection, so the task is in the inbox before its ticket exists.
    await Promise.all([
      this.#redis.hset(inbox, randomUUID(), JSON.stringify(task)),
      this.#redis.pexpire(inbox, INBOX_LIFETIME_MS),
      this.#tickets.add(task.kind, { key, job: null, failures: 0 }, { deduplication }),
    ]);
  }

  consume(consumer: Consumer, concurrency: number): void {
    const lockDuration = Math.ceil(Math.max(LOCK_MS.usual * this.options.timeScale, LOCK_MS.shortest));
    this.#worker = new bull.Worker<Ticket>(QUEUE_NAME, (ticket, token) => this.#run(ticket, token, consumer), {
      connection: this.#patientRedis,
      prefix: this.#prefix,
      concurrency,
      lockDuration,
      stalledInterval: lockDuration,
      maxStalledCount: MAX_STALLS,
      runRetryDelay: SECOND,
    });
    this.#worker.on('error', this.#onError).on('failed', (_, error) => this.#onError(error));
  }

  async depth(): Promise<Depth> {
    // BullMQ would wait for the first connection rather than fail.
    if (this.#redis.status !== 'ready') throw new Error('Redis is not connected');
    const { wait = 0, delayed = 0, active = 0 } = await this.#tickets.getJobCounts('wait', 'delayed', 'active');
    return { waiting: wait, delayed, active };
  }

  /** Looks only at the front of each line. */
  async oldest(): Promise<number | null> {
    // A ticket that is finished in mid-call comes back as undefined.
    const tickets: (bull.Job | undefined)[] = await this.#tickets.getJobs(
      ['wait', 'delayed', 'active'],
      0,
      AGE_SAMPLE,
      true,
    );
    const times = tickets.flatMap((ticket) => ticket?.timestamp ?? []);
    return times.length > 0 ? Math.min(...times) : null;
  }

  /** Tasks that have not begun stay in Redis for another process. */
  async drain(limitMs: number): Promise<void> {
    if (this.#redis.status !== 'ready') return;
    await Promise.race([this.#worker?.close(), sleep(limitMs, null, { ref: false })]);
  }

  async close(): Promise<void> {
    await Promise.all([this.#worker?.close(true), this.#tickets.close()]);
    this.#redis.disconnect();
    this.#patientRedis.disconnect();
  }

  async #run(ticket: bull.Job<Ticket>, token: string | undefined, consumer: Consumer): Promise<void> {
    const task = await this.#emptyInboxInto(ticket);
    const postponement = task && (await consumer(task, ticket.data.failures));
    if (!postponement) return;
    const { failures, delayMs } = postponement;
    if (failures !== ticket.data.failures) await ticket.updateData({ ...ticket.data, failures });
    await ticket.moveToDelayed(Math.ceil(Date.now() + delayMs), token);
    throw new bull.DelayedError();
  }

  /** Copies before it deletes: a crash in between merges the same tasks again, which changes nothing. */
  async #emptyInboxInto(ticket: bull.Job<Ticket>): Promise<Task | null> {
    const inbox = this.#redisKey('inbox', ticket.data.key);
    const arrivals = await this.#patientRedis.hgetall(inbox);
    const tasks = Object.values(arrivals).map((json) => taskSchema.parse(JSON.parse(json)));
    if (tasks.length === 0) return ticket.data.job;
    const task = [ticket.data.job ?? [], tasks].flat().reduce(merge);
    await ticket.updateData({ ...ticket.data, job: task });
    await this.#patientRedis.hdel(inbox, ...Object.keys(arrivals));
    return task;
  }

  /** Every connection fails anew at each attempt to reconnect, and one line says it all. */
  readonly #onError = ({ name, message }: Error): void => {
    const error = message || name;
    if (error !== this.#lastError) this.options.log.error({ error }, 'Redis failed');
    this.#lastError = error;
  };

  #redisKey(kind: 'inbox' | 'memo', name: string): string {
    return `${this.#prefix}:${QUEUE_NAME}-${kind}:${name}`;
  }
}
