import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  WEBHOOK_PATH,
  createHttpServer,
  listen
} from "./chunk-4PRSKNYK.js";
import {
  PQueue
} from "./chunk-TCYGON2X.js";
import {
  branchKey,
  installationOf,
  isFromCatchUp,
  isFromWebhook,
  isTriage,
  merge,
  runSchema,
  taskKey
} from "./chunk-MPQ37GC4.js";
import {
  toIssueRequest
} from "./chunk-ZPUYX7EF.js";
import {
  isNews,
  parseProwStatus
} from "./chunk-V3OX2ZQB.js";
import "./chunk-GF7TD7TH.js";
import "./chunk-XNYYMGFK.js";
import {
  parseProwAddress
} from "./chunk-IKRXFIRY.js";
import "./chunk-VYBA6FNV.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import {
  h
} from "./chunk-OVHFIKN3.js";
import "./chunk-IQOGXMDR.js";
import {
  HOUR,
  MINUTE,
  SECOND,
  locateGitHub
} from "./chunk-ADJFC3TO.js";
import "./chunk-P7YDR4YT.js";
import "./chunk-E3K24ECX.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import {
  literal,
  number,
  object,
  string,
  union
} from "./chunk-BFUT3UHR.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// app/serve.ts
import { once } from "node:events";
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
  async submit(task) {
    if (this.held > 0) return this.#hold(task);
    if (++this.#estimatedSize < this.limit / 4 && isFromWebhook(task)) {
      setImmediate(() => void this.queue.add(task).catch(() => this.#hold(task)));
      return "queued";
    }
    return this.#admit(task).catch(() => this.#hold(task));
  }
  /** Moves held tasks to the queue, for as long as it takes them. */
  async release() {
    if (this.#isReleasing) return;
    this.#isReleasing = true;
    try {
      for (const [key, task] of this.#held) {
        await this.queue.add(task);
        if (this.#held.get(key) === task) this.#held.delete(key);
      }
    } finally {
      this.#isReleasing = false;
    }
  }
  /** True once after tasks were refused, as soon as there is room for a catch-up pass to find them again. */
  async needsCatchUp() {
    if (await this.#measure() > this.limit / 4 || !this.#hasRefused) return false;
    this.#hasRefused = false;
    return true;
  }
  async #admit(task) {
    if (await this.ledger.isCaughtUp(task)) return "known";
    if (!await this.#hasRoomFor(task)) return this.#refuse();
    await this.queue.add(task);
    return "queued";
  }
  /**
   * The upper half is kept for the webhooks of installations that can be served now, so that neither a catch-up pass
   * nor a throttled installation can shut them out. Scans may use it too, or the later repositories would never be read.
   */
  async #hasRoomFor(task) {
    const size = await this.#measure();
    if (size < this.limit / 2) return true;
    return size < this.limit && !isFromCatchUp(task) && await this.ledger.pausedUntil(task) <= Date.now();
  }
  async #measure() {
    return this.#estimatedSize = sizeOf(await this.queue.depth());
  }
  #hold(task) {
    const earlier = this.#held.get(taskKey(task));
    if (!earlier && this.held >= this.limit) return this.#refuse();
    this.#held.set(taskKey(task), earlier ? merge(earlier, task) : task);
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
  /** When GitHub will take the calls of this task's installation again. A time in the past where it does now. */
  async pausedUntil(task) {
    return Number(await this.memos.get(pauseMemoName(task)));
  }
  async pause(task, until) {
    if (until <= Math.max(Date.now(), await this.pausedUntil(task))) return;
    await this.memos.set(pauseMemoName(task), String(until), until - Date.now());
  }
  /** Whether an earlier catch-up pass has triaged this very revision. */
  async isCaughtUp(task) {
    const revision = revisionOf(task);
    return revision ? await this.memos.get(`revision ${taskKey(task)}`) === revision : false;
  }
  recordCaughtUp(task) {
    return this.#record(task, this.catchUp.windowMs);
  }
  /** The next regular pass tries it again. The passes that follow a full queue must not, or they might never end. */
  recordDropped(task) {
    return this.#record(task, this.catchUp.intervalMs / 2);
  }
  async #record(task, lifetimeMs) {
    const revision = revisionOf(task);
    if (revision) await this.memos.set(`revision ${taskKey(task)}`, revision, lifetimeMs);
  }
};
function pauseMemoName(task) {
  return `pause ${installationOf(task) ?? "app"}`;
}
function revisionOf(task) {
  return isTriage(task) ? task.catchUp?.revision ?? null : null;
}

// app/queue/memory-queue.ts
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
var DRAIN_POLL_MS = 20;
var MAX_MEMOS = 5e4;
var MemoryQueue = class {
  #slots = /* @__PURE__ */ new Map();
  #workers = new PQueue({ autoStart: false });
  #memos = new h({ max: MAX_MEMOS });
  #consumer = null;
  memos = {
    get: (name) => Promise.resolve(this.#memos.get(name) ?? null),
    set: (name, value, lifetimeMs) => Promise.resolve(this.#memos.set(name, value, { ttl: Math.max(1, lifetimeMs) }))
  };
  add(task) {
    const slot = this.#slots.get(taskKey(task));
    if (slot) slot.arrived = merge(slot.arrived ?? task, task);
    else void this.#workOff({ task, arrived: null, dueAt: 0 });
    return Promise.resolve();
  }
  consume(consumer, concurrency) {
    this.#consumer = consumer;
    this.#workers.concurrency = concurrency;
    this.#workers.start();
  }
  depth() {
    const { size: waiting, pending: active } = this.#workers;
    return Promise.resolve({ waiting, active, delayed: this.#slots.size - waiting - active });
  }
  oldest() {
    const oldest = [...this.#slots.values()].reduce((time, { task }) => Math.min(time, task.queuedAt), Infinity);
    return Promise.resolve(oldest === Infinity ? null : oldest);
  }
  /** The tasks die with the process, so this runs all that fall due in time, not only those that have begun. */
  async drain(limitMs) {
    const deadline = Date.now() + limitMs;
    const hasWorkDue = () => [...this.#slots.values()].some(({ dueAt }) => dueAt < deadline);
    while (Date.now() < deadline && hasWorkDue()) await sleep(DRAIN_POLL_MS);
    this.#workers.pause();
  }
  async #workOff(slot) {
    this.#slots.set(taskKey(slot.task), slot);
    let postponement = await this.#attempt(slot, 0);
    while (postponement) {
      slot.dueAt = Date.now() + postponement.delayMs;
      await sleep(postponement.delayMs, null, { ref: false });
      postponement = await this.#attempt(slot, postponement.failures);
    }
    this.#slots.delete(taskKey(slot.task));
    if (slot.arrived) await this.add(slot.arrived);
  }
  #attempt(slot, failures) {
    return this.#workers.add(async () => {
      await nextTurn();
      if (slot.arrived) slot.task = merge(slot.task, slot.arrived);
      slot.arrived = null;
      return this.#consumer?.(slot.task, failures);
    });
  }
};

// app/queue/scheduler.ts
var MAX_ATTEMPTS = 10;
var BACKOFF_MS = { first: 2 * SECOND, longest: 5 * MINUTE };
var Scheduler = class {
  constructor(parts) {
    this.parts = parts;
  }
  parts;
  /** Never rejects: where the ledger is out of reach, the task goes on without it. */
  async run(task, failures) {
    const { ledger, fairShare } = this.parts;
    const installation = installationOf(task);
    const pausedUntil = await ledger.pausedUntil(task).catch(() => 0);
    const result = pausedUntil <= Date.now() && await fairShare.runIfFree(installation, () => this.#attempt(task));
    if (!result) return { failures, delayMs: fairShare.nextDelayMs(installation, pausedUntil) };
    return result.status === "done" ? this.#finish(task, result) : this.#retryOrDrop(task, result, failures + 1);
  }
  async #attempt(task) {
    const { perform, ledger, metrics } = this.parts;
    const result = await perform(task).finally(metrics.jobDuration.startTimer({ kind: task.kind }));
    await ledger.pause(task, result.pausedUntil).catch(() => void 0);
    return result;
  }
  async #finish(task, { changes, entries, warnings, found, verdict }) {
    const { submit, ledger, metrics, log } = this.parts;
    for (const next of found) await submit(next);
    await ledger.recordCaughtUp(task).catch(() => void 0);
    metrics.jobs.inc({ kind: task.kind, outcome: changes.length > 0 ? "changed" : "unchanged" });
    metrics.jobLatency.observe({ kind: task.kind }, (Date.now() - task.queuedAt) / SECOND);
    for (const entry of entries) metrics.entriesMatched.inc({ entry });
    if (warnings.length > 0) log.warn({ ...logFields(task), warnings }, "job had warnings");
    log[isTriage(task) ? "info" : "debug"]({ ...logFields(task), verdict, changes, entries }, "job done");
    return null;
  }
  async #retryOrDrop(task, { error, permanent, pausedUntil }, failures) {
    const { ledger, metrics, log, timeScale } = this.parts;
    const fields = { ...logFields(task), attempt: failures, error };
    if (permanent || failures >= MAX_ATTEMPTS) {
      metrics.jobs.inc({ kind: task.kind, outcome: "dropped" });
      log.error(fields, "job dropped");
      await ledger.recordDropped(task).catch(() => void 0);
      return null;
    }
    const delayMs = Math.ceil(Math.max(backoffMs(failures) * timeScale, pausedUntil - Date.now()));
    metrics.jobs.inc({ kind: task.kind, outcome: "retried" });
    log.warn({ ...fields, delayMs }, "job will be retried");
    return { failures, delayMs };
  }
};
function backoffMs(failures) {
  return Math.min(BACKOFF_MS.first * 2 ** (failures - 1), BACKOFF_MS.longest) * (1 + Math.random() / 4);
}
function logFields(task) {
  return { delivery: task.delivery, kind: task.kind, key: taskKey(task), installation: installationOf(task) };
}

// app/queue/fair-share.ts
var RETURN_GAP_MS = 200;
var FairShare = class {
  constructor(concurrency, timeScale) {
    this.concurrency = concurrency;
    this.timeScale = timeScale;
  }
  concurrency;
  timeScale;
  #workers = /* @__PURE__ */ new Map();
  #lastReturnAt = /* @__PURE__ */ new Map();
  /** Null where the installation has its share already. */
  runIfFree(installation, work) {
    const workers = this.#workers.get(installation) ?? new PQueue({ concurrency: this.concurrency });
    this.#workers.set(installation, workers);
    return workers.pending < workers.concurrency ? workers.add(work) : null;
  }
  /** The wait for a task that cannot run now. Each comes back after the one before, so a backlog never does at once. */
  nextDelayMs(installation, notBefore) {
    const after = Math.max(this.#lastReturnAt.get(installation) ?? 0, notBefore, Date.now());
    const returnAt = after + RETURN_GAP_MS * this.timeScale;
    this.#lastReturnAt.set(installation, returnAt);
    return returnAt - Date.now();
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
    const fairShare = new FairShare(Math.ceil(CONCURRENCY * INSTALLATION_SHARE), timeScale);
    this.#intake = new Intake(queue, ledger, QUEUE_LIMIT);
    this.#scheduler = new Scheduler({ ...parts, submit: (task) => this.submit(task), ledger, fairShare, timeScale });
  }
  queue;
  environment;
  parts;
  #intake;
  #scheduler;
  #timers = [];
  #isDraining = false;
  static async open(environment, parts) {
    const { REDIS_URL: url, APP_ID: appId, TIME_SCALE: timeScale } = environment;
    if (url === void 0) return new _Backlog(new MemoryQueue(), environment, parts);
    const { RedisQueue } = await import("./redis-queue-MURSWTF4.js");
    const queue = new RedisQueue({ url, appId, timeScale, log: parts.log });
    const backlog = new _Backlog(queue, environment, parts);
    queue.onReconnect(() => void backlog.#catchUp("Redis is back"));
    await queue.firstAttempt;
    return backlog;
  }
  async start() {
    this.queue.consume((task, failures) => this.#scheduler.run(task, failures), this.environment.CONCURRENCY);
    this.#timers = [
      setInterval(() => void this.#catchUp("interval"), catchUpIntervalMs(this.environment)),
      setInterval(() => void this.#recover(), SECOND / 2)
    ];
    await this.#catchUp("start");
  }
  async submit(task) {
    if (this.#isDraining && !isFromWebhook(task) && this.queue instanceof MemoryQueue) return "refused";
    return this.#intake.submit(task);
  }
  async isReachable() {
    return await this.queue.depth().catch(() => null) !== null;
  }
  async state() {
    const read = async () => ({ depth: await this.queue.depth(), oldest: await this.queue.oldest() });
    const held = this.#intake.held;
    return { held, stored: await read().catch(() => null) };
  }
  /** Returns how many tasks are left, in this process or in Redis. */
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

// app/server/webhooks.ts
import { Probot, ProbotOctokit } from "probot";

// app/server/events.ts
var EVENTS = ["issues", "issue_comment", "workflow_run", "status"];
var placeSchema = object({
  installation: object({ id: number() }),
  repository: union([
    object({ full_name: string() }).transform(({ full_name }) => full_name),
    object({ name: string(), owner: object({ login: string() }) }).transform(({ owner, name }) => `${owner.login}/${name}`)
  ])
});
var completedRunSchema = object({ action: literal("completed"), workflow_run: runSchema });
function taskForEvent({ id, name, payload }) {
  const place = placeSchema.safeParse(payload).data;
  if (!place) return null;
  const { installation, repository } = place;
  const task = { delivery: id, queuedAt: Date.now(), installation: installation.id, repository };
  if (name === "workflow_run") {
    const run = completedRunSchema.safeParse(payload).data?.workflow_run;
    return run ? { ...task, kind: "runs", runKey: branchKey(run), runIds: { [run.event]: run.id } } : null;
  }
  if (name === "status") {
    const status = parseProwStatus(payload);
    if (!status || !isNews(status)) return null;
    return { ...task, kind: "prow", pull: parseProwAddress(status.url)?.pull ?? null, statuses: [status] };
  }
  const request = toIssueRequest(name, payload);
  return request && { ...task, kind: "issue", request };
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
    baseUrl: locateGitHub(environment).apiUrl,
    // Probot makes a client for each webhook. No handler uses it, and its throttle is most of its cost.
    Octokit: ProbotOctokit.defaults((options) => ({ ...options, throttle: { enabled: false } })),
    log: log.child({}, { level: "silent" })
  }).ready();
  probot.on([...EVENTS], async (context) => {
    const task = taskForEvent(context);
    const admission = task ? await submit(task) : "ignored";
    if (admission === "refused") throw new QueueFull();
    log.info(
      { delivery: context.id, event: context.name, ...task && logFields(task), admission },
      "webhook accepted"
    );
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

// app/worker/thread.ts
import { Piscina } from "piscina";
var TIME_LIMIT_MS = 15 * MINUTE;
var ONE_THREAD = {
  minThreads: 1,
  maxThreads: 1,
  concurrentTasksPerWorker: Infinity,
  atomics: "disabled",
  resourceLimits: { maxOldGenerationSizeMb: 512 }
};
var TaskThread = class {
  constructor(options) {
    this.options = options;
    this.#pool = this.#open();
  }
  options;
  #pool;
  /** Never rejects. If the thread dies, its tasks fail and a new one takes its place. */
  async perform(assignment) {
    let reason;
    const watchdog = setTimeout(() => {
      reason = "a task exceeded its time limit";
      void this.stop();
      this.#pool = this.#open();
    }, this.options.timeLimitMs ?? TIME_LIMIT_MS);
    try {
      return await this.#pool.run(assignment);
    } catch (cause) {
      const error = { name: "ThreadError", message: `The worker thread stopped: ${reason ?? messageOf(cause)}` };
      return { status: "failed", error, permanent: false, pausedUntil: 0 };
    } finally {
      clearTimeout(watchdog);
    }
  }
  stop() {
    return this.#pool.destroy();
  }
  #open() {
    const { script, workerData, onNotice } = this.options;
    const pool = new Piscina({ ...ONE_THREAD, filename: script.href, workerData });
    return pool.on("message", onNotice).on("error", () => void 0);
  }
};

// app/serve.ts
var LAST_REQUESTS_MS = 2 * SECOND;
async function serve(environment, workerScript) {
  const log = createLog(environment);
  if (environment.WEBHOOK_SECRET === "null") {
    log.warn(
      "anyone can guess WEBHOOK_SECRET=null, which an earlier set-up wrote; set a random one here and on GitHub"
    );
  }
  const metrics = new Metrics();
  const onNotice = (notice) => {
    if (notice.type === "api-call") metrics.countApiCall(notice.call);
    else log.warn({ reason: notice.reason }, "source was not traced");
  };
  const thread = new TaskThread({ script: workerScript, workerData: environment, onNotice });
  const backlog = await Backlog.open(environment, { perform: (task) => thread.perform(task), metrics, log });
  const routes = {
    [`POST ${WEBHOOK_PATH}`]: await webhookRoute(environment, { submit: (task) => backlog.submit(task), metrics, log }),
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
  await Promise.race([once(server.close(), "close"), sleep2(LAST_REQUESTS_MS)]);
  log.info({ jobsLeft: await backlog.drain(environment.DRAIN_SECONDS * SECOND) }, "stopped");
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
