import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  createAppAuth
} from "./chunk-AZBM36B6.js";
import {
  PQueue
} from "./chunk-TCYGON2X.js";
import {
  branchKey,
  installationOf,
  newestByEvent,
  runSchema
} from "./chunk-MPQ37GC4.js";
import {
  triageRun
} from "./chunk-NJZD73GX.js";
import "./chunk-CIQXHTRN.js";
import "./chunk-ZPUYX7EF.js";
import {
  triageIssue
} from "./chunk-JZJYKJY5.js";
import {
  connect,
  createCaches,
  hashData
} from "./chunk-7OX57665.js";
import "./chunk-SLJYQ4GD.js";
import "./chunk-V3OX2ZQB.js";
import "./chunk-GF7TD7TH.js";
import "./chunk-ZDVBIUDW.js";
import {
  Api,
  MissingPermissionError,
  SourceStore,
  call,
  githubTracer,
  statusOf
} from "./chunk-YGBTZ52K.js";
import {
  Octokit
} from "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-D4LTHJ5K.js";
import "./chunk-QQYKS5CQ.js";
import "./chunk-VARBXDLM.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-DXAZIEK7.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-GHFQRS2I.js";
import "./chunk-UAW2Z6V3.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
import "./chunk-T2YV2W5O.js";
import "./chunk-IUSS6ADL.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-VYBA6FNV.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-JF6W3Y5L.js";
import "./chunk-CVQLU2OB.js";
import "./chunk-773TRMBG.js";
import "./chunk-QM4KJLLD.js";
import {
  groupBy
} from "./chunk-RL4GPGT5.js";
import "./chunk-XKYKV3G5.js";
import "./chunk-QZGRQ5JO.js";
import {
  compileCatalog
} from "./chunk-6X3JBRAC.js";
import "./chunk-RD743SFB.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-PV6UBUGC.js";
import {
  h
} from "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-NR5RSQ4D.js";
import {
  redact
} from "./chunk-IQOGXMDR.js";
import {
  HOUR,
  MINUTE,
  SECOND,
  locateGitHub
} from "./chunk-ADJFC3TO.js";
import "./chunk-P7YDR4YT.js";
import {
  installProxy
} from "./chunk-E3K24ECX.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import {
  array,
  boolean,
  number,
  object,
  string,
  unknown
} from "./chunk-BFUT3UHR.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import "./chunk-F2OZ4THU.js";
import "./chunk-V4RWK56N.js";

// app/worker/main.ts
import { parentPort } from "node:worker_threads";
import { workerData } from "piscina";

// app/worker/rate-limit.ts
var RATE_LIMIT_MESSAGE = /rate limit|abuse detection/i;
var LONGEST_WAIT_MS = HOUR + MINUTE;
async function waitAskedBy(response, strikes) {
  if (response.status < 400) return null;
  const waitMs = retryAfterMs(response.headers) ?? await impliedWaitMs(response, strikes);
  return waitMs === null ? null : Math.min(Math.max(waitMs, SECOND), LONGEST_WAIT_MS);
}
async function impliedWaitMs(response, strikes) {
  const { status, headers } = response;
  if (status !== 403 && status !== 429) return null;
  const resetAt = Number(headers.get("x-ratelimit-reset")) * SECOND;
  if (headers.get("x-ratelimit-remaining") === "0" && resetAt > 0) return resetAt - readServerTime(headers) + SECOND;
  const isLimit = status === 429 || RATE_LIMIT_MESSAGE.test(await response.clone().text());
  return isLimit ? MINUTE * 2 ** Math.min(strikes, 4) : null;
}
function retryAfterMs(headers) {
  const value = headers.get("retry-after");
  if (!value) return null;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - readServerTime(headers) : Number(value) * SECOND;
  return Number.isNaN(ms) ? null : ms;
}
function readServerTime(headers) {
  return Date.parse(headers.get("date") ?? "") || Date.now();
}

// app/worker/errors.ts
var MAX_MESSAGE_LENGTH = 300;
var MAX_FRAMES = 5;
var STACK_FRAME = /^ {4}at .*(?:file:\/\/|node:)/;
var PASSING_STATUSES = [401, 408, 409, 429];
var requestErrorSchema = object({
  request: object({ method: string(), url: string() }),
  response: object({ data: object({ message: string() }) }).optional().catch(void 0)
});
function blamesToken(error) {
  return statusOf(error) === 401 || error instanceof MissingPermissionError;
}
function classifyError(error) {
  return { status: "failed", error: describe(error), permanent: isPermanent(error) };
}
function isPermanent(error) {
  if (error instanceof InputError || error instanceof MissingPermissionError) return true;
  const status = statusOf(error) ?? 0;
  const isRefusal = status >= 400 && status < 500 && !PASSING_STATUSES.includes(status);
  return isRefusal && !RATE_LIMIT_MESSAGE.test(messageOf(error));
}
function describe(error) {
  const name = error instanceof Error ? error.name : "Error";
  const { request, response } = requestErrorSchema.safeParse(error).data ?? {};
  const message = redact(response?.data.message ?? messageOf(error)).slice(0, MAX_MESSAGE_LENGTH);
  if (!request) return { name, message, ...!isPermanent(error) && { frames: topFrames(error) } };
  const path = request.url.split("?", 1)[0] ?? "";
  return { name, message, status: statusOf(error) ?? void 0, request: `${request.method} ${path}` };
}
function topFrames(error) {
  const lines = error instanceof Error ? error.stack?.split("\n") ?? [] : [];
  return lines.filter((line) => STACK_FRAME.test(line)).slice(0, MAX_FRAMES).map((line) => line.trim());
}

// app/worker/login.ts
var USUAL_SLUG = "kops-triage";
var NO_SUCH_APP = /^Integration not found/;
async function fetchLogin(app) {
  try {
    const { data } = await app.request("GET /app");
    const { slug } = object({ slug: string().default(USUAL_SLUG) }).parse(data);
    return `${slug}[bot]`;
  } catch (error) {
    if (statusOf(error) === 401 || NO_SUCH_APP.test(messageOf(error))) {
      throw new InputError(`GitHub refuses APP_ID with this private key: ${messageOf(error)}`);
    }
    if (statusOf(error) === 404) return `${USUAL_SLUG}[bot]`;
    throw error;
  }
}

// app/worker/request-gate.ts
import { setTimeout as sleep } from "node:timers/promises";
var READ_RETRY_MS = [0.5 * SECOND, 2 * SECOND];
var WRITE_GAP_MS = SECOND;
var RequestGate = class {
  constructor(installation, timeScale, notify) {
    this.installation = installation;
    this.timeScale = timeScale;
    this.notify = notify;
  }
  installation;
  timeScale;
  notify;
  #limits = { all: { until: 0, strikes: 0 }, search: { until: 0, strikes: 0 } };
  #writes = new PQueue({ concurrency: 1 });
  get pausedUntil() {
    return this.#limits.all.until;
  }
  fetch = async (url, init) => {
    if (init.method !== "GET" && url.includes("/repos/")) return this.#write(url, init);
    for (const waitMs of init.method === "GET" ? READ_RETRY_MS : []) {
      const response = await this.#send(url, init).catch((error) => {
        if (error instanceof TypeError) return null;
        throw error;
      });
      if (response && response.status < 500) return response;
      await response?.body?.cancel();
      await sleep(waitMs * this.timeScale);
    }
    return this.#send(url, init);
  };
  #write(url, init) {
    const response = this.#writes.add(() => this.#send(url, init));
    void this.#writes.add(() => sleep(WRITE_GAP_MS * this.timeScale));
    return response;
  }
  async #send(url, init) {
    const scope = new URL(url).pathname.endsWith("/search/issues") ? "search" : "all";
    if (Date.now() < Math.max(this.pausedUntil, this.#limits[scope].until)) {
      throw new Error("The call was not made, because a rate limit has not passed yet");
    }
    let response;
    try {
      response = await fetch(url, { ...init, signal: init.signal ?? AbortSignal.timeout(MINUTE) });
      await this.#heed(response, scope);
      return response;
    } finally {
      const call2 = { method: init.method ?? "GET", status: response?.status ?? null, quota: readQuota(response) };
      this.notify({ type: "api-call", call: { installation: this.installation, ...call2 } });
    }
  }
  async #heed(response, scope) {
    const limit = this.#limits[scope];
    const waitMs = await waitAskedBy(response, limit.strikes);
    if (limit.until <= Date.now()) limit.strikes = waitMs === null ? 0 : limit.strikes + 1;
    if (waitMs !== null) limit.until = Math.max(limit.until, Math.ceil(Date.now() + waitMs * this.timeScale));
  }
};
function readQuota(response) {
  const left = response?.headers.get("x-ratelimit-remaining");
  return left ? { resource: response?.headers.get("x-ratelimit-resource") ?? "core", left: Number(left) } : null;
}

// app/worker/scan.ts
var time = string().transform((text) => Date.parse(text));
var installationsSchema = array(object({ id: number(), created_at: time, suspended_at: time.nullish() }));
var repositoriesSchema = object({ repositories: array(object({ full_name: string(), archived: boolean().default(false) })) }).transform((page) => page.repositories);
var issuesSchema = array(
  object({
    number: number(),
    user: object({ type: string().optional() }).nullish(),
    locked: boolean().default(false),
    pull_request: unknown().optional(),
    created_at: time,
    updated_at: string().optional(),
    // GitHub's times stop at seconds, so these tell apart two changes within one.
    title: string(),
    body: string().nullish(),
    comments: number().optional(),
    labels: unknown().optional()
  })
);
var listedRunSchema = runSchema.extend({ run_attempt: number().default(1), updated_at: time });
var runsSchema = object({ workflow_runs: array(listedRunSchema) }).transform((page) => page.workflow_runs);
async function scanApp(octokit, task, windowHours) {
  const listing = { route: "GET /app/installations", permission: "metadata: read" };
  const installations = await apiFor(octokit).all(listing, installationsSchema);
  const windowStart = task.queuedAt - windowHours * HOUR;
  return installations.filter(({ suspended_at }) => !suspended_at).map(({ id, created_at }) => ({
    ...childFields(task),
    kind: "scan-installation",
    installation: id,
    since: Math.max(windowStart, created_at)
  }));
}
async function scanInstallation(octokit, task) {
  const listing = { route: "GET /installation/repositories", permission: "metadata: read" };
  const repositories = await apiFor(octokit).all(listing, repositoriesSchema);
  return repositories.filter(({ archived }) => !archived).map(({ full_name }) => ({ ...task, ...childFields(task), kind: "scan-repository", repository: full_name }));
}
async function scanIssues(octokit, task) {
  const parameters = { state: "open", since: formatTime(task.since), sort: "created", direction: "desc" };
  const listing = call("GET", "/issues", "issues: read", parameters);
  const issues = await apiFor(octokit, task.repository).all(listing, issuesSchema);
  return issues.filter(({ pull_request, locked, user }) => !pull_request && !locked && user?.type !== "Bot").map((issue) => ({
    ...triageFields(task),
    kind: "issue",
    request: { number: issue.number, noFirstComment: issue.created_at < task.since },
    catchUp: { revision: hashData(issue) }
  }));
}
async function scanRuns(octokit, task) {
  const parameters = { status: "completed", created: `>=${formatTime(task.since)}`, exclude_pull_requests: true };
  const listing = call("GET", "/actions/runs", "actions: read", parameters);
  const listed = await apiFor(octokit, task.repository).all(listing, runsSchema);
  return [...groupBy(listed, branchKey)].map(([runKey, runs]) => ({
    ...triageFields(task),
    kind: "runs",
    runKey,
    runIds: newestByEvent(runs.map(({ event, id }) => [event, id])),
    since: task.since,
    catchUp: { revision: lastToFinish(runs) }
  }));
}
function lastToFinish(runs) {
  const last = Math.max(...runs.map(({ updated_at }) => updated_at));
  return runs.flatMap(({ id, run_attempt, updated_at }) => updated_at === last ? `${id}/${run_attempt}` : []).join();
}
function childFields({ delivery }) {
  return { delivery, queuedAt: Date.now() };
}
function triageFields(task) {
  return { ...childFields(task), installation: task.installation, repository: task.repository };
}
function apiFor(octokit, repository = "") {
  const [owner = "", repo = ""] = repository.split("/");
  return new Api(octokit, { owner, repo });
}
function formatTime(ms) {
  return `${new Date(ms).toISOString().slice(0, 19)}Z`;
}

// app/worker/task-handler.ts
var NOTHING = { status: "done", changes: [], entries: [], warnings: [], found: [] };
var MAX_CLIENTS = 5e3;
var ignore = () => void 0;
var SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore };
var TaskHandler = class {
  constructor(environment2, notify) {
    this.environment = environment2;
    this.notify = notify;
    const onFailure = (reason) => notify({ type: "trace-failure", reason });
    this.#sources = new SourceStore({ cacheDirectory: environment2.SOURCE_CACHE, onFailure });
  }
  environment;
  notify;
  #clients = new h({ max: MAX_CLIENTS });
  #sources;
  #caches = createCaches();
  #builtinSlugs = new Set(compileCatalog().entries.map(({ slug }) => slug));
  #login = null;
  async perform(assignment) {
    const installation = assignment.kind === "sign-in" ? null : installationOf(assignment);
    const { octokit, gate } = this.#clientFor(installation);
    const outcome = await this.#attempt(octokit, assignment).catch((error) => {
      if (blamesToken(error)) this.#renewClient(installation, gate);
      return classifyError(error);
    });
    return { ...outcome, pausedUntil: gate.pausedUntil };
  }
  async #attempt(octokit, assignment) {
    switch (assignment.kind) {
      case "sign-in":
        return this.#signIn().then(() => NOTHING);
      case "issue":
        return this.#triageIssue(await this.#servicesFor(octokit, assignment.repository), assignment);
      case "runs":
      case "prow":
        return this.#triageRuns(await this.#servicesFor(octokit, assignment.repository), assignment);
      case "scan-app":
        return { ...NOTHING, found: await scanApp(octokit, assignment, this.environment.CATCH_UP_HOURS) };
      case "scan-installation":
        return { ...NOTHING, found: await scanInstallation(octokit, assignment) };
      case "scan-repository":
        return scanRepository(octokit, assignment);
    }
  }
  async #triageIssue(services, { request }) {
    const { status, changes, report, cause, warnings } = await triageIssue(services, request);
    const entries = this.#maskCustomSlugs(report && cause ? [cause] : []);
    return { ...NOTHING, verdict: status, changes: changes.map(({ type }) => type), entries, warnings };
  }
  async #triageRuns(services, task) {
    const outcomes = [];
    for (const request of listRunRequests(task)) outcomes.push(await triageRun(services, request));
    return {
      ...NOTHING,
      changes: outcomes.flatMap(({ changes }) => changes.map(({ type }) => type)),
      entries: this.#maskCustomSlugs(outcomes.flatMap(({ causes }) => causes)),
      warnings: outcomes.flatMap(({ warnings }) => warnings)
    };
  }
  /** A repository's own slugs are private, and there could be any number of them. */
  #maskCustomSlugs(slugs) {
    return slugs.map((slug) => this.#builtinSlugs.has(slug) ? slug : "custom");
  }
  async #servicesFor(octokit, triaged) {
    const [owner = "", repo = ""] = triaged.split("/");
    const options = {
      login: await this.#signIn(),
      caches: this.#caches,
      logHosts: this.environment.logHosts,
      tracerFor: (repository) => githubTracer(octokit, { store: this.#sources, repository, triaged })
    };
    return connect(octokit, { owner, repo }, options);
  }
  /** Null stands for the App itself. */
  #clientFor(installation) {
    const known = this.#clients.get(installation ?? "app");
    return known ?? this.#renewClient(installation, new RequestGate(installation, this.environment.TIME_SCALE, this.notify));
  }
  /** Unlike Probot's clients, this one neither waits out a rate limit nor repeats a write. */
  #renewClient(installation, gate) {
    const { APP_ID: appId, PRIVATE_KEY: privateKey } = this.environment;
    const octokit = new Octokit({
      baseUrl: locateGitHub(this.environment).apiUrl,
      userAgent: "kops-triage",
      authStrategy: createAppAuth,
      auth: { appId, privateKey, ...installation !== null && { installationId: installation } },
      request: { fetch: gate.fetch, log: SILENT },
      log: SILENT
    });
    this.#clients.set(installation ?? "app", { octokit, gate });
    return { octokit, gate };
  }
  /** Returns the login that the App writes under. */
  #signIn() {
    return this.#login ??= fetchLogin(this.#clientFor(null).octokit).catch((error) => {
      this.#login = null;
      throw error;
    });
  }
};
function listRunRequests(task) {
  if (task.kind === "prow") return task.statuses.map((status) => ({ status }));
  const since = task.since === void 0 ? void 0 : new Date(task.since);
  return Object.values(task.runIds).map((runId) => ({ runId, since, standsForOthers: true }));
}
async function scanRepository(octokit, task) {
  const done = { ...NOTHING, found: [], warnings: [] };
  for (const scan of [scanIssues, scanRuns]) {
    try {
      done.found = done.found.concat(await scan(octokit, task));
    } catch (error) {
      const failure = classifyError(error);
      if (!failure.permanent) throw error;
      done.warnings.push(`${failure.error.request ?? "A list"} was refused: ${failure.error.message}`);
    }
  }
  return done;
}

// app/worker/main.ts
var port = parentPort;
if (!port) throw new Error("This file is a worker thread of app.js, and cannot be run on its own.");
var environment = workerData;
await installProxy(environment.proxy);
var handler = new TaskHandler(environment, (notice) => port.postMessage(notice));
var main_default = (assignment) => handler.perform(assignment);
export {
  main_default as default
};
