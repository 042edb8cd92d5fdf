import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  WEBHOOK_PATH
} from "./chunk-IPBNKDMB.js";
import {
  issueRequestOf
} from "./chunk-C4BLPTZ5.js";
import {
  keyOfRun,
  runSchema
} from "./chunk-BSUK6PQJ.js";
import {
  HOUR,
  MINUTE,
  SECOND,
  installationOf,
  isFromCatchUp,
  isFromWebhook,
  isTriage,
  keyOf,
  merge
} from "./chunk-BSUOEH7U.js";
import "./chunk-ZCGHHSCY.js";
import "./chunk-JPMW4QVS.js";
import {
  apiUrlOf
} from "./chunk-5DA25LFH.js";
import "./chunk-6HAY7W2F.js";
import "./chunk-I2VRSGUH.js";
import "./chunk-PCZ4NVQK.js";
import "./chunk-R4WYSUOB.js";
import {
  literal,
  number,
  object,
  string,
  union
} from "./chunk-SQJ4767P.js";
import {
  InputError,
  messageOf
} from "./chunk-4KZOTLKT.js";

// app/serve.ts
import { once as once2 } from "node:events";
import { setTimeout as sleep2 } from "node:timers/promises";
import { destination, pino, stdTimeFunctions } from "pino";

// app/backlog.ts
import { randomUUID } from "node:crypto";

// app/queue/queue.ts
function sizeOf({ waiting, delayed, active }) {
  return waiting + delayed + active;
}

// app/queue/intake.ts
var Intake = class {
  constructor(queue, ledger, limit) {
    this.queue = queue;
    this.ledger = ledger;
    this.limit = limit;
  }
  queue;
  ledger;
  limit;
  #held = /* @__PURE__ */ new Map();
  /** The queue's size when it was last measured, and what this process has added since. */
  #estimatedSize = 0;
  #hasRefused = false;
  #isReleasing = false;
  get held() {
    return this.#held.size;
  }
  async submit(job) {
    if (this.held > 0) return this.#hold(job);
    if (++this.#estimatedSize < this.limit / 4 && isFromWebhook(job)) {
      setImmediate(() => void this.queue.add(job).catch(() => this.#hold(job)));
      return "queued";
    }
    return this.#admit(job).catch(() => this.#hold(job));
  }
  /** Moves held jobs to the queue, for as long as it takes them. */
  async release() {
    if (this.#isReleasing) return;
    this.#isReleasing = true;
    try {
      for (const [key, job] of this.#held) {
        await this.queue.add(job);
        if (this.#held.get(key) === job) this.#held.delete(key);
      }
    } finally {
      this.#isReleasing = false;
    }
  }
  /** True once after jobs were refused, as soon as there is room for a catch-up pass to find them again. */
  async needsCatchUp() {
    if (await this.#measure() > this.limit / 4 || !this.#hasRefused) return false;
    this.#hasRefused = false;
    return true;
  }
  async #admit(job) {
    if (await this.ledger.isCaughtUp(job)) return "known";
    if (!await this.#hasRoomFor(job)) return this.#refuse();
    await this.queue.add(job);
    return "queued";
  }
  /**
   * The upper half is kept for the webhooks of installations that can be served now, so that neither a catch-up pass
   * nor a throttled installation can shut them out. Scans may use it too, or the later repositories would never be read.
   */
  async #hasRoomFor(job) {
    const size = await this.#measure();
    if (size < this.limit / 2) return true;
    return size < this.limit && !isFromCatchUp(job) && await this.ledger.pausedUntil(job) <= Date.now();
  }
  async #measure() {
    return this.#estimatedSize = sizeOf(await this.queue.depth());
  }
  #hold(job) {
    const earlier = this.#held.get(keyOf(job));
    if (!earlier && this.held >= this.limit) return this.#refuse();
    this.#held.set(keyOf(job), earlier ? merge(earlier, job) : job);
    return "held";
  }
  #refuse() {
    this.#hasRefused = true;
    return "refused";
  }
};

// app/queue/ledger.ts
var Ledger = class {
  constructor(memos, catchUp) {
    this.memos = memos;
    this.catchUp = catchUp;
  }
  memos;
  catchUp;
  /** When GitHub will take the calls of this job's installation again. A time in the past where it does now. */
  async pausedUntil(job) {
    return Number(await this.memos.get(pauseOf(job)));
  }
  async pause(job, until) {
    if (until <= Math.max(Date.now(), await this.pausedUntil(job))) return;
    await this.memos.set(pauseOf(job), String(until), until - Date.now());
  }
  /** Whether an earlier catch-up pass has triaged this very revision. */
  async isCaughtUp(job) {
    const revision = revisionOf(job);
    return revision ? await this.memos.get(`revision ${keyOf(job)}`) === revision : false;
  }
  recordCaughtUp(job) {
    return this.#record(job, this.catchUp.windowMs);
  }
  /** The next regular pass tries it again. The passes that follow a full queue must not, or they might never end. */
  recordDropped(job) {
    return this.#record(job, this.catchUp.intervalMs / 2);
  }
  async #record(job, lifetimeMs) {
    const revision = revisionOf(job);
    if (revision) await this.memos.set(`revision ${keyOf(job)}`, revision, lifetimeMs);
  }
};
function pauseOf(job) {
  return `pause ${installationOf(job) ?? "app"}`;
}
function revisionOf(job) {
  return isTriage(job) ? job.catchUp?.revision ?? null : null;
}

// app/queue/memory-queue.ts
import { setTimeout as sleep } from "node:timers/promises";

// app/queue/memory-memos.ts
var CAPACITY = 5e4;
var MemoryMemos = class {
  #memos = /* @__PURE__ */ new Map();
  get(name) {
    const memo = this.#memos.get(name);
    return Promise.resolve(memo && memo.expiresAt > Date.now() ? memo.value : null);
  }
  set(name, value, lifetimeMs) {
    this.#memos.delete(name);
    this.#memos.set(name, { value, expiresAt: Date.now() + lifetimeMs });
    for (const [oldest, { expiresAt }] of this.#memos) {
      if (this.#memos.size <= CAPACITY && expiresAt > Date.now()) break;
      this.#memos.delete(oldest);
    }
    return Promise.resolve();
  }
};

// app/queue/memory-queue.ts
var DRAIN_POLL_MS = 20;
var MemoryQueue = class {
  memos = new MemoryMemos();
  #slots = /* @__PURE__ */ new Map();
  /** In the order of their turns. A slot that is neither here nor active is delayed. */
  #waiting = /* @__PURE__ */ new Set();
  #active = /* @__PURE__ */ new Set();
  #worker = null;
  add(job) {
    const slot = this.#slots.get(keyOf(job));
    if (!slot) this.#open(job);
    else if (this.#active.has(slot)) slot.next = slot.next ? merge(slot.next, job) : job;
    else slot.job = merge(slot.job, job);
    return Promise.resolve();
  }
  consume(consumer, concurrency) {
    this.#worker = { consumer, concurrency };
    this.#startWaiting();
  }
  depth() {
    const [waiting, active] = [this.#waiting.size, this.#active.size];
    return Promise.resolve({ waiting, active, delayed: this.#slots.size - waiting - active });
  }
  oldest() {
    const oldest = [...this.#slots.values()].reduce((time, { job }) => Math.min(time, job.queuedAt), Infinity);
    return Promise.resolve(oldest === Infinity ? null : oldest);
  }
  /** The jobs die with the process, so this runs all that fall due in time, not only those that have begun. */
  async drain(limitMs) {
    const deadline = Date.now() + limitMs;
    const hasWorkDue = () => [...this.#slots.values()].some(({ dueAt }) => dueAt < deadline);
    while (Date.now() < deadline && hasWorkDue()) await sleep(DRAIN_POLL_MS);
    this.#worker = null;
  }
  #open(job) {
    const slot = { job, failures: 0, next: null, dueAt: 0 };
    this.#slots.set(keyOf(job), slot);
    this.#lineUp(slot);
  }
  #lineUp(slot) {
    this.#waiting.add(slot);
    this.#startSoon();
  }
  /** Through the event loop, so that a webhook is answered before its job starts, and between any two postponements. */
  #startSoon() {
    setImmediate(() => this.#startWaiting());
  }
  #startWaiting() {
    for (const slot of this.#waiting) {
      if (!this.#worker || this.#active.size >= this.#worker.concurrency) return;
      this.#waiting.delete(slot);
      this.#active.add(slot);
      void this.#run(slot, this.#worker.consumer);
    }
  }
  async #run(slot, consumer) {
    const postponement = await consumer(slot.job, slot.failures);
    const { job, next } = slot;
    this.#active.delete(slot);
    if (postponement) {
      const { failures, delayMs } = postponement;
      Object.assign(slot, { job: next ? merge(job, next) : job, next: null, failures, dueAt: Date.now() + delayMs });
      setTimeout(() => this.#lineUp(slot), delayMs).unref();
    } else {
      this.#slots.delete(keyOf(job));
      if (next) this.#open(next);
    }
    this.#startSoon();
  }
};

// app/queue/runner.ts
var MAX_ATTEMPTS = 10;
var BACKOFF_MS = { first: 2 * SECOND, longest: 5 * MINUTE };
var Runner = class {
  constructor(parts) {
    this.parts = parts;
  }
  parts;
  /** Never rejects: where the ledger is out of reach, the job goes on without it. */
  async run(job, failures) {
    const { perform, ledger, turns, metrics } = this.parts;
    const pausedUntil = await ledger.pausedUntil(job).catch(() => 0);
    const endTurn = pausedUntil > Date.now() ? null : turns.take(installationOf(job));
    if (!endTurn) return { failures, delayMs: turns.nextDelayMs(installationOf(job), pausedUntil) };
    const stopTimer = metrics.jobDuration.startTimer({ kind: job.kind });
    const result = await perform(job);
    stopTimer();
    await ledger.pause(job, result.pausedUntil).catch(() => void 0);
    endTurn();
    return result.status === "done" ? this.#finish(job, result) : this.#retryOrDrop(job, result, failures + 1);
  }
  async #finish(job, { changes, entries, warnings, found, verdict }) {
    const { submit, ledger, metrics, log } = this.parts;
    for (const next of found) await submit(next);
    await ledger.recordCaughtUp(job).catch(() => void 0);
    metrics.jobs.inc({ kind: job.kind, outcome: changes.length > 0 ? "changed" : "unchanged" });
    metrics.jobLatency.observe({ kind: job.kind }, (Date.now() - job.queuedAt) / SECOND);
    for (const entry of entries) metrics.entriesMatched.inc({ entry });
    if (warnings.length > 0) log.warn({ ...fieldsOf(job), warnings }, "job had warnings");
    log[isTriage(job) ? "info" : "debug"]({ ...fieldsOf(job), verdict, changes, entries }, "job done");
    return null;
  }
  async #retryOrDrop(job, { error, permanent, pausedUntil }, failures) {
    const { ledger, metrics, log, timeScale } = this.parts;
    const fields = { ...fieldsOf(job), attempt: failures, error };
    if (permanent || failures >= MAX_ATTEMPTS) {
      metrics.jobs.inc({ kind: job.kind, outcome: "dropped" });
      log.error(fields, "job dropped");
      await ledger.recordDropped(job).catch(() => void 0);
      return null;
    }
    const delayMs = Math.ceil(Math.max(backoffMs(failures) * timeScale, pausedUntil - Date.now()));
    metrics.jobs.inc({ kind: job.kind, outcome: "retried" });
    log.warn({ ...fields, delayMs }, "job will be retried");
    return { failures, delayMs };
  }
};
function backoffMs(failures) {
  return Math.min(BACKOFF_MS.first * 2 ** (failures - 1), BACKOFF_MS.longest) * (1 + Math.random() / 4);
}
function fieldsOf(job) {
  return { delivery: job.delivery, kind: job.kind, key: keyOf(job), installation: installationOf(job) };
}

// app/queue/turns.ts
var TURN_MS = 200;
var Turns = class {
  constructor(maxRunning, timeScale) {
    this.maxRunning = maxRunning;
    this.timeScale = timeScale;
  }
  maxRunning;
  timeScale;
  #shares = /* @__PURE__ */ new Map();
  /** Returns the function that ends the turn, or null where the installation has its share already. */
  take(installation) {
    const share = this.#shareOf(installation);
    if (share.running >= this.maxRunning) return null;
    share.running++;
    return () => {
      share.running--;
    };
  }
  /** The wait for a job that cannot run now. Each comes back after the one before, so a backlog never does at once. */
  nextDelayMs(installation, notBefore) {
    const share = this.#shareOf(installation);
    share.lastTurnAt = Math.max(share.lastTurnAt, notBefore, Date.now()) + TURN_MS * this.timeScale;
    return share.lastTurnAt - Date.now();
  }
  #shareOf(installation) {
    const share = this.#shares.get(installation) ?? { running: 0, lastTurnAt: 0 };
    this.#shares.set(installation, share);
    return share;
  }
};

// app/backlog.ts
var INSTALLATION_SHARE = 1 / 4;
var Backlog = class _Backlog {
  constructor(queue, environment, parts) {
    this.queue = queue;
    this.environment = environment;
    this.parts = parts;
    const { CATCH_UP_HOURS, QUEUE_LIMIT, CONCURRENCY, TIME_SCALE: timeScale } = environment;
    const ledger = new Ledger(queue.memos, {
      windowMs: CATCH_UP_HOURS * HOUR,
      intervalMs: catchUpIntervalMs(environment)
    });
    const turns = new Turns(Math.ceil(CONCURRENCY * INSTALLATION_SHARE), timeScale);
    this.#intake = new Intake(queue, ledger, QUEUE_LIMIT);
    this.#runner = new Runner({ ...parts, submit: (job) => this.submit(job), ledger, turns, timeScale });
  }
  queue;
  environment;
  parts;
  #intake;
  #runner;
  #timers = [];
  #isDraining = false;
  static async open(environment, parts) {
    const { REDIS_URL: url, APP_ID: appId, TIME_SCALE: timeScale } = environment;
    if (url === void 0) return new _Backlog(new MemoryQueue(), environment, parts);
    const { RedisQueue } = await import("./redis-queue-DCDFXWSI.js");
    const queue = new RedisQueue({ url, appId, timeScale, log: parts.log });
    const backlog = new _Backlog(queue, environment, parts);
    queue.onReconnect(() => void backlog.#catchUp("Redis is back"));
    await queue.firstAttempt;
    return backlog;
  }
  async start() {
    this.queue.consume((job, failures) => this.#runner.run(job, failures), this.environment.CONCURRENCY);
    this.#timers = [
      setInterval(() => void this.#catchUp("interval"), catchUpIntervalMs(this.environment)),
      setInterval(() => void this.#recover(), SECOND / 2)
    ];
    await this.#catchUp("start");
  }
  async submit(job) {
    if (this.#isDraining && !isFromWebhook(job) && this.queue instanceof MemoryQueue) return "refused";
    return this.#intake.submit(job);
  }
  async isReachable() {
    return await this.queue.depth().catch(() => null) !== null;
  }
  async state() {
    const read = async () => ({ depth: await this.queue.depth(), oldest: await this.queue.oldest() });
    const held = this.#intake.held;
    return { held, stored: await read().catch(() => null) };
  }
  /** Returns how many jobs are left, in this process or in Redis. */
  async drain(limitMs) {
    this.#isDraining = true;
    this.#timers.forEach(clearInterval);
    await this.#recover();
    await this.queue.drain(limitMs);
    return this.#intake.held + await this.queue.depth().then(sizeOf, () => 0);
  }
  async #catchUp(reason) {
    if (this.environment.CATCH_UP_HOURS === 0 || this.#isDraining) return;
    const delivery = `catch-up-${randomUUID()}`;
    const admission = await this.submit({ kind: "scan-app", delivery, queuedAt: Date.now() });
    this.parts.log.info({ delivery, reason, admission }, "catching up");
  }
  async #recover() {
    try {
      await this.#intake.release();
      if (await this.#intake.needsCatchUp()) await this.#catchUp("the queue was full");
    } catch (error) {
      this.parts.log.debug({ error: messageOf(error) }, "the queue is still out of reach");
    }
  }
};
function catchUpIntervalMs({ CATCH_UP_MINUTES, TIME_SCALE }) {
  return CATCH_UP_MINUTES * MINUTE * TIME_SCALE;
}

// app/metrics.ts
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
var JOB_BUCKETS = [0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300, 900, 3600];
var Metrics = class {
  registry = new Registry();
  webhooks = new Counter(this.#define("webhooks_total", "Webhooks, by how they were answered", "outcome"));
  webhookDuration = new Histogram({
    ...this.#define("webhook_duration_seconds", "Time to answer a webhook"),
    buckets: [1e-3, 25e-4, 5e-3, 0.01, 0.025, 0.1, 0.5, 2.5, 10]
  });
  jobs = new Counter(this.#define("jobs_total", "Attempts at jobs, by how they ended", "kind", "outcome"));
  jobDuration = new Histogram({
    ...this.#define("job_duration_seconds", "Time that one attempt at a job took", "kind"),
    buckets: JOB_BUCKETS
  });
  jobLatency = new Histogram({
    ...this.#define("job_latency_seconds", "Time from being queued to being done", "kind"),
    buckets: JOB_BUCKETS
  });
  entriesMatched = new Counter(
    this.#define("entries_matched_total", "Analyses, by the catalog entry that led", "entry")
  );
  #apiCalls = new Counter(this.#define("api_calls_total", "Calls to GitHub", "method", "status"));
  #rateLimitLeft = new Gauge(
    this.#define("rate_limit_remaining", "Calls left, as GitHub last said", "installation", "resource")
  );
  #queueUp = new Gauge(this.#define("queue_up", "Whether the queue can be reached"));
  #queueJobs = new Gauge(this.#define("queue_jobs", "Jobs in the queue", "state"));
  #queueAge = new Gauge(this.#define("queue_age_seconds", "Age of the oldest job in the queue"));
  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }
  countApiCall({ installation, method, status, quota }) {
    this.#apiCalls.inc({ method, status: status ?? "none" });
    if (quota) this.#rateLimitLeft.set({ installation: installation ?? "app", resource: quota.resource }, quota.left);
  }
  render({ stored, held }) {
    this.#queueUp.set(stored ? 1 : 0);
    this.#queueJobs.reset();
    for (const [state, count] of Object.entries({ ...stored?.depth, held })) this.#queueJobs.set({ state }, count);
    this.#queueAge.set(stored?.oldest ? (Date.now() - stored.oldest) / SECOND : 0);
    return this.registry.metrics();
  }
  #define(name, help, ...labelNames) {
    return { name: `kops_triage_${name}`, help, labelNames, registers: [this.registry] };
  }
};

// app/server/http.ts
import { once } from "node:events";
import { createServer } from "node:http";
var TIMEOUTS = {
  requestTimeout: 30 * SECOND,
  headersTimeout: 10 * SECOND,
  // Longer than a proxy's usual minute: a webhook sent as its connection closes would be lost.
  keepAliveTimeout: 75 * SECOND
};
function createHttpServer(routes, log) {
  async function answer(request) {
    const path = request.url?.split("?", 1)[0]?.replace(/\/$/, "") ?? "";
    const route = routes[`${request.method === "HEAD" ? "GET" : String(request.method)} ${path}`];
    try {
      return route ? await route(request) : { status: 404, body: { error: "not found" } };
    } catch (error) {
      log.warn({ path, error: messageOf(error) }, "request failed");
      return { status: 500, body: { error: "internal error" } };
    }
  }
  const server = createServer(TIMEOUTS, (request, response) => {
    void answer(request).then(({ status, body, contentType = "application/json" }) => {
      const closing = status >= 400 && !request.readableEnded || !server.listening;
      response.writeHead(status, { "content-type": contentType, ...closing && { connection: "close" } });
      response.end(typeof body === "string" ? body : `${JSON.stringify(body)}
`);
    });
  });
  return server;
}
async function listen(server, host, port) {
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new InputError(`cannot listen at HOST ${host} and PORT ${port}: ${messageOf(error)}`);
  });
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

// app/server/webhooks.ts
import { Probot, ProbotOctokit } from "probot";

// app/server/body.ts
async function readBody(request, maxBytes) {
  if (Number(request.headers["content-length"]) > maxBytes) return null;
  const chunks = [];
  let size = 0;
  const body = request.iterator({ destroyOnReturn: false });
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

// app/server/job-of-event.ts
var EVENTS = ["issues", "issue_comment", "workflow_run"];
var placeSchema = object({
  installation: object({ id: number() }),
  repository: union([
    object({ full_name: string() }).transform(({ full_name }) => full_name),
    object({ name: string(), owner: object({ login: string() }) }).transform(({ owner, name }) => `${owner.login}/${name}`)
  ])
});
var completedRunSchema = object({ action: literal("completed"), workflow_run: runSchema });
function jobOfEvent({ id, name, payload }) {
  const place = placeSchema.safeParse(payload).data;
  if (!place) return null;
  const { installation, repository } = place;
  const job = { delivery: id, queuedAt: Date.now(), installation: installation.id, repository };
  if (name === "workflow_run") {
    const run = completedRunSchema.safeParse(payload).data?.workflow_run;
    return run ? { ...job, kind: "runs", runKey: keyOfRun(run), runIds: { [run.event]: run.id } } : null;
  }
  const request = issueRequestOf(name, payload);
  return request && { ...job, kind: "issue", request };
}

// app/server/webhooks.ts
var MAX_BODY_BYTES = 5 * 1024 * 1024;
var STATUSES = {
  accepted: 200,
  unsigned: 400,
  "bad-signature": 400,
  malformed: 400,
  "too-large": 413,
  "queue-full": 503
};
var QueueFull = class extends Error {
};
async function webhookRoute(environment, { submit, metrics, log }) {
  const probot = await new Probot({
    appId: environment.APP_ID,
    privateKey: environment.PRIVATE_KEY,
    secret: environment.WEBHOOK_SECRET,
    baseUrl: apiUrlOf(environment),
    // Probot makes a client for each webhook. No handler uses it, and its throttle is most of its cost.
    Octokit: ProbotOctokit.defaults((options) => ({ ...options, throttle: { enabled: false } })),
    log: log.child({}, { level: "silent" })
  }).ready();
  probot.on([...EVENTS], async (context) => {
    const job = jobOfEvent(context);
    const admission = job ? await submit(job) : "ignored";
    if (admission === "refused") throw new QueueFull();
    log.info({ delivery: context.id, event: context.name, ...job && fieldsOf(job), admission }, "webhook accepted");
  });
  return async (request) => {
    const stopTimer = metrics.webhookDuration.startTimer();
    const outcome = await receive(probot, request);
    metrics.webhooks.inc({ outcome });
    stopTimer();
    const delivery = headerOf(request, "x-github-delivery").slice(0, 64);
    if (outcome !== "accepted") log.warn({ delivery, outcome }, "webhook refused");
    return { status: STATUSES[outcome], body: { outcome } };
  };
}
async function receive({ webhooks }, request) {
  const id = headerOf(request, "x-github-delivery");
  const name = headerOf(request, "x-github-event");
  const signature = headerOf(request, "x-hub-signature-256");
  if (!signature) return "unsigned";
  if (!id || !name) return "malformed";
  const payload = await readBody(request, MAX_BODY_BYTES);
  if (payload === null) return "too-large";
  try {
    await webhooks.verifyAndReceive({ id, name, signature, payload });
    return "accepted";
  } catch (error) {
    if (error instanceof AggregateError && error.errors.some((cause) => cause instanceof QueueFull))
      return "queue-full";
    return await webhooks.verify(payload, signature).catch(() => false) ? "malformed" : "bad-signature";
  }
}
function headerOf({ headers }, name) {
  return String(headers[name] ?? "");
}

// app/worker/thread.ts
import { Worker } from "node:worker_threads";
var JOB_LIMIT_MS = 15 * MINUTE;
var HEAP = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 12 };
var JobThread = class {
  constructor(options) {
    this.options = options;
    this.#worker = this.#spawn();
  }
  options;
  #pending = /* @__PURE__ */ new Map();
  #worker;
  #lastId = 0;
  /** Never rejects. If the thread dies, its jobs fail and the next job starts a new one. */
  async perform(task) {
    const worker = this.#worker ??= this.#spawn();
    const order = { id: ++this.#lastId, task };
    const watchdog = setTimeout(
      () => void this.#abandon(worker, "a job exceeded its time limit"),
      this.options.jobLimitMs ?? JOB_LIMIT_MS
    );
    const result = await new Promise((resolve) => {
      this.#pending.set(order.id, resolve);
      worker.postMessage(order);
    });
    clearTimeout(watchdog);
    this.#pending.delete(order.id);
    return result;
  }
  async stop() {
    await this.#worker?.terminate();
  }
  #spawn() {
    const { script, workerData, onNotice } = this.options;
    const worker = new Worker(script, { workerData, resourceLimits: HEAP });
    worker.on("message", (reply) => {
      if (reply.type === "result") this.#pending.get(reply.id)?.(reply.result);
      else onNotice(reply);
    });
    worker.on("error", (error) => void this.#abandon(worker, messageOf(error)));
    worker.on("exit", () => void this.#abandon(worker, "it exited"));
    return worker;
  }
  async #abandon(worker, reason) {
    if (worker !== this.#worker) return;
    this.#worker = null;
    const error = { name: "ThreadError", message: `The worker thread stopped: ${reason}` };
    for (const settle of this.#pending.values()) settle({ status: "failed", error, permanent: false, pausedUntil: 0 });
    await worker.terminate();
  }
};

// app/serve.ts
var LAST_REQUESTS_MS = 2 * SECOND;
async function serve(environment, workerScript) {
  const log = createLog(environment);
  const metrics = new Metrics();
  const onNotice = (notice) => {
    if (notice.type === "api-call") metrics.countApiCall(notice.call);
    else log.warn({ reason: notice.reason }, "source was not traced");
  };
  const thread = new JobThread({ script: workerScript, workerData: environment, onNotice });
  const backlog = await Backlog.open(environment, { perform: (job) => thread.perform(job), metrics, log });
  const routes = {
    [`POST ${WEBHOOK_PATH}`]: await webhookRoute(environment, { submit: (job) => backlog.submit(job), metrics, log }),
    "GET /healthz": () => health(backlog, environment),
    "GET /metrics": async () => {
      const body = await metrics.render(await backlog.state());
      return { status: 200, body, contentType: metrics.registry.contentType };
    }
  };
  const server = createHttpServer(routes, log);
  const signal = nextSignal();
  const port = await listen(server, environment.HOST, environment.PORT);
  await backlog.start();
  log.info({ host: environment.HOST, port }, "listening");
  log.info({ signal: await Promise.race([signal, checkCredentials(thread).then(() => signal)]) }, "draining");
  await Promise.race([once2(server.close(), "close"), sleep2(LAST_REQUESTS_MS)]);
  log.info({ jobsLeft: await backlog.drain(environment.DRAIN_SECONDS * SECOND) }, "stopped");
  await thread.stop();
}
async function checkCredentials(thread) {
  const result = await thread.perform({ kind: "sign-in" });
  if (result.status === "failed" && result.error.name === "InputError") throw new InputError(result.error.message);
}
async function health(backlog, { REDIS_URL }) {
  const queue = REDIS_URL === void 0 ? "memory" : "redis";
  if (await backlog.isReachable()) return { status: 200, body: { status: "ok", queue } };
  return { status: 503, body: { status: "Redis is down", queue } };
}
function nextSignal() {
  return new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
}
function createLog({ LOG_LEVEL: level }) {
  const formatters = { level: (label) => ({ level: label }) };
  return pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, destination({ sync: true }));
}
export {
  serve
};
