import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  merge,
  taskKey,
  taskSchema
} from "./chunk-MPQ37GC4.js";
import "./chunk-ZPUYX7EF.js";
import "./chunk-V3OX2ZQB.js";
import "./chunk-GF7TD7TH.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-VYBA6FNV.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-IQOGXMDR.js";
import {
  HOUR,
  SECOND
} from "./chunk-ADJFC3TO.js";
import "./chunk-P7YDR4YT.js";
import "./chunk-E3K24ECX.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// app/queue/redis-queue.ts
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import * as bull from "bullmq";
import { Redis } from "ioredis";
var QUEUE_NAME = "kops-triage-v1";
var COMMAND_TIMEOUT_MS = 2 * SECOND;
var LOCK_MS = { usual: 30 * SECOND, shortest: 3 * SECOND };
var MAX_STALLS = 5;
var INBOX_LIFETIME_MS = 7 * 24 * HOUR;
var AGE_SAMPLE = 100;
var RedisQueue = class {
  constructor(options) {
    this.options = options;
    const retryStrategy = (attempt) => Math.min(attempt * 100, 2 * SECOND);
    this.#prefix = `app-${options.appId}`;
    this.#patientRedis = new Redis(options.url, { retryStrategy, maxRetriesPerRequest: null });
    this.#patientRedis.on("error", this.#onError);
    this.#redis = new Redis(options.url, {
      retryStrategy,
      enableOfflineQueue: false,
      commandTimeout: COMMAND_TIMEOUT_MS
    });
    this.#redis.on("error", this.#onError).on("ready", () => this.#lastError = null);
    this.firstAttempt = Promise.race([
      once(this.#redis, "ready"),
      sleep(COMMAND_TIMEOUT_MS, null, { ref: false })
    ]).catch(() => null);
    this.#tickets = new bull.Queue(QUEUE_NAME, {
      connection: this.#redis,
      prefix: this.#prefix,
      // It would be BullMQ's first command, and one failure of that leaves the queue unusable for good.
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true }
    });
    this.#tickets.on("error", this.#onError);
  }
  options;
  /** Settles when Redis has answered or refused, or after a short while. The server starts in any case. */
  firstAttempt;
  #prefix;
  #redis;
  #tickets;
  /** A connection of its own, whose commands wait out an outage. Those of #redis fail at once, for the webhooks' sake. */
  #patientRedis;
  #worker = null;
  #lastError = null;
  onReconnect(listener) {
    this.#redis.once("ready", () => this.#redis.on("ready", listener));
  }
  memos = {
    get: (name) => this.#redis.get(this.#redisKey("memo", name)),
    set: (name, value, lifetimeMs) => this.#redis.set(this.#redisKey("memo", name), value, "PX", Math.max(1, Math.ceil(lifetimeMs)))
  };
  async add(task) {
    const key = taskKey(task);
    const inbox = this.#redisKey("inbox", key);
    const deduplication = { id: key, keepLastIfActive: true };
    await Promise.all([
      this.#redis.hset(inbox, randomUUID(), JSON.stringify(task)),
      this.#redis.pexpire(inbox, INBOX_LIFETIME_MS),
      this.#tickets.add(task.kind, { key, job: null, failures: 0 }, { deduplication })
    ]);
  }
  consume(consumer, concurrency) {
    const lockDuration = Math.ceil(Math.max(LOCK_MS.usual * this.options.timeScale, LOCK_MS.shortest));
    this.#worker = new bull.Worker(QUEUE_NAME, (ticket, token) => this.#run(ticket, token, consumer), {
      connection: this.#patientRedis,
      prefix: this.#prefix,
      concurrency,
      lockDuration,
      stalledInterval: lockDuration,
      maxStalledCount: MAX_STALLS,
      runRetryDelay: SECOND
    });
    this.#worker.on("error", this.#onError).on("failed", (_, error) => this.#onError(error));
  }
  async depth() {
    if (this.#redis.status !== "ready") throw new Error("Redis is not connected");
    const { wait = 0, delayed = 0, active = 0 } = await this.#tickets.getJobCounts("wait", "delayed", "active");
    return { waiting: wait, delayed, active };
  }
  /** Looks only at the front of each line. */
  async oldest() {
    const tickets = await this.#tickets.getJobs(
      ["wait", "delayed", "active"],
      0,
      AGE_SAMPLE,
      true
    );
    const times = tickets.flatMap((ticket) => ticket?.timestamp ?? []);
    return times.length > 0 ? Math.min(...times) : null;
  }
  /** Tasks that have not begun stay in Redis for another process. */
  async drain(limitMs) {
    if (this.#redis.status !== "ready") return;
    await Promise.race([this.#worker?.close(), sleep(limitMs, null, { ref: false })]);
  }
  async close() {
    await Promise.all([this.#worker?.close(true), this.#tickets.close()]);
    this.#redis.disconnect();
    this.#patientRedis.disconnect();
  }
  async #run(ticket, token, consumer) {
    const task = await this.#emptyInboxInto(ticket);
    const postponement = task && await consumer(task, ticket.data.failures);
    if (!postponement) return;
    const { failures, delayMs } = postponement;
    if (failures !== ticket.data.failures) await ticket.updateData({ ...ticket.data, failures });
    await ticket.moveToDelayed(Math.ceil(Date.now() + delayMs), token);
    throw new bull.DelayedError();
  }
  /** Copies before it deletes: a crash in between merges the same tasks again, which changes nothing. */
  async #emptyInboxInto(ticket) {
    const inbox = this.#redisKey("inbox", ticket.data.key);
    const arrivals = await this.#patientRedis.hgetall(inbox);
    const tasks = Object.values(arrivals).map((json) => taskSchema.parse(JSON.parse(json)));
    if (tasks.length === 0) return ticket.data.job;
    const task = [ticket.data.job ?? [], tasks].flat().reduce(merge);
    await ticket.updateData({ ...ticket.data, job: task });
    await this.#patientRedis.hdel(inbox, ...Object.keys(arrivals));
    return task;
  }
  /** Every connection fails anew at each attempt to reconnect, and one line says it all. */
  #onError = ({ name, message }) => {
    const error = message || name;
    if (error !== this.#lastError) this.options.log.error({ error }, "Redis failed");
    this.#lastError = error;
  };
  #redisKey(kind, name) {
    return `${this.#prefix}:${QUEUE_NAME}-${kind}:${name}`;
  }
};
export {
  RedisQueue
};
