import { createAppAuth } from '@octokit/auth-app';
import { Octokit } from '@octokit/core';
import { LRUCache } from 'lru-cache';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { connect } from '../../src/github/connect.js';
import { githubTracer } from '../../src/github/source.js';
import { SourceStore } from '../../src/source/store.js';
import { createCaches } from '../../src/triage/caches.js';
import { triageIssue } from '../../src/triage/issue.js';
import type { RunRequest } from '../../src/triage/runs/request.js';
import { triageRun } from '../../src/triage/runs/run.js';
import type { Services } from '../../src/triage/services.js';
import { type Environment, locateGitHub } from '../environment.js';
import { installationOf, type TaskOfKind } from '../task.js';
import { blamesToken, classifyError } from './errors.js';
import { fetchLogin } from './login.js';
import type { Assignment, Done, Notice, TaskResult } from './messages.js';
import { RequestGate } from './request-gate.js';
import { scanApp, scanInstallation, scanIssues, scanRuns } from './scan.js';

const NOTHING: Done = { status: 'done', changes: [], entries: [], warnings: [], found: [] };
/** An installation that drops out needs a new token, and no more. */
const MAX_CLIENTS = 5000;

const ignore = (): void => undefined;
/** Octokit would write plain text among the JSON lines. Whatever fails is logged with its task. */
const SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/** Does what a task asks, through the same use cases as the Action. It holds all that outlives one task. */
export class TaskHandler {
  readonly #clients = new LRUCache<number | 'app', { octokit: Octokit; gate: RequestGate }>({ max: MAX_CLIENTS });
  readonly #sources: SourceStore;
  readonly #caches = createCaches();
  readonly #builtinSlugs = new Set(compileCatalog().entries.map(({ slug }) => slug));
  #login: Promise<string> | null = null;

  constructor(
    private readonly environment: Environment,
    private readonly notify: (notice: Notice) => void,
  ) {
    const onFailure = (reason: string) => notify({ type: 'trace-failure', reason });
    this.#sources = new SourceStore({ cacheDirectory: environment.SOURCE_CACHE, onFailure });
  }

  async perform(assignment: Assignment): Promise<TaskResult> {
    const installation = assignment.kind === 'sign-in' ? null : installationOf(assignment);
    const { octokit, gate } = this.#clientFor(installation);
    const outcome = await this.#attempt(octokit, assignment).catch((error: unknown) => {
      if (blamesToken(error)) this.#renewClient(installation, gate);
      return classifyError(error);
    });
    return { ...outcome, pausedUntil: gate.pausedUntil };
  }

  async #attempt(octokit: Octokit, assignment: Assignment): Promise<Done> {
    switch (assignment.kind) {
      case 'sign-in':
        return this.#signIn().then(() => NOTHING);
      case 'issue':
        return this.#triageIssue(await this.#servicesFor(octokit, assignment.repository), assignment);
      case 'runs':
      case 'prow':
        return this.#triageRuns(await this.#servicesFor(octokit, assignment.repository), assignment);
      case 'scan-app':
        return { ...NOTHING, found: await scanApp(octokit, assignment, this.environment.CATCH_UP_HOURS) };
      case 'scan-installation':
        return { ...NOTHING, found: await scanInstallation(octokit, assignment) };
      case 'scan-repository':
        return scanRepository(octokit, assignment);
    }
  }

  async #triageIssue(services: Services, { request }: TaskOfKind<'issue'>): Promise<Done> {
    const { status, changes, report, cause, warnings } = await triageIssue(services, request);
    const entries = this.#maskCustomSlugs(report && cause ? [cause] : []);
    return { ...NOTHING, verdict: status, changes: changes.map(({ type }) => type), entries, warnings };
  }

  async #triageRuns(services: Services, task: TaskOfKind<'runs' | 'prow'>): Promise<Done> {
    const outcomes = [];
    for (const request of listRunRequests(task)) outcomes.push(await triageRun(services, request));
    return {
      ...NOTHING,
      changes: outcomes.flatMap(({ changes }) => changes.map(({ type }) => type)),
      entries: this.#maskCustomSlugs(outcomes.flatMap(({ causes }) => causes)),
      warnings: outcomes.flatMap(({ warnings }) => warnings),
    };
  }

  /** A repository's own slugs are private, and there could be any number of them. */
  #maskCustomSlugs(slugs: string[]): string[] {
    return slugs.map((slug) => (this.#builtinSlugs.has(slug) ? slug : 'custom'));
  }

  async #servicesFor(octokit: Octokit, triaged: string): Promise<Services> {
    const [owner = '', repo = ''] = triaged.split('/');
    const options = {
      login: await this.#signIn(),
      caches: this.#caches,
      logHosts: this.environment.logHosts,
      tracerFor: (repository: string) => githubTracer(octokit, { store: this.#sources, repository, triaged }),
    };
    return connect(octokit, { owner, repo }, options);
  }

  /** Null stands for the App itself. */
  #clientFor(installation: number | null) {
    const known = this.#clients.get(installation ?? 'app');
    return (
      known ?? this.#renewClient(installation, new RequestGate(installation, this.environment.TIME_SCALE, this.notify))
    );
  }

  /** Unlike Probot's clients, this one neither waits out a rate limit nor repeats a write. */
  #renewClient(installation: number | null, gate: RequestGate) {
    const { APP_ID: appId, PRIVATE_KEY: privateKey } = this.environment;
    const octokit = new Octokit({
      baseUrl: locateGitHub(this.environment).apiUrl,
      userAgent: 'kops-triage',
      authStrategy: createAppAuth,
      auth: { appId, privateKey, ...(installation !== null && { installationId: installation }) },
      request: { fetch: gate.fetch, log: SILENT },
      log: SILENT,
    });
    this.#clients.set(installation ?? 'app', { octokit, gate });
    return { octokit, gate };
  }

  /** Returns the login that the App writes under. */
  #signIn(): Promise<string> {
    return (this.#login ??= fetchLogin(this.#clientFor(null).octokit).catch((error: unknown) => {
      this.#login = null;
      throw error;
    }));
  }
}

function listRunRequests(task: TaskOfKind<'runs' | 'prow'>): RunRequest[] {
  if (task.kind === 'prow') return task.statuses.map((status) => ({ status }));
  const since = task.since === undefined ? undefined : new Date(task.since);
  return Object.values(task.runIds).map((runId) => ({ runId, since, standsForOthers: true }));
}

/** Where a permission is missing, or Actions or issues are switched off, the other half is still caught up on. */
async function scanRepository(octokit: Octokit, task: TaskOfKind<'scan-repository'>): Promise<Done> {
  const done: Done = { ...NOTHING, found: [], warnings: [] };
  for (const scan of [scanIssues, scanRuns]) {
    try {
      done.found = done.found.concat(await scan(octokit, task));
    } catch (error) {
      const failure = classifyError(error);
      if (!failure.permanent) throw error;
      done.warnings.push(`${failure.error.request ?? 'A list'} was refused: ${failure.error.message}`);
    }
  }
  return done;
}
