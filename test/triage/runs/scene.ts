import { afterEach, beforeEach } from '@jest/globals';
import { Octokit } from '@octokit/core';
import { Api } from '../../../src/github/api.js';
import { connect, type ConnectOptions } from '../../../src/github/connect.js';
import { runGateway } from '../../../src/github/runs.js';
import { withoutMarker } from '../../../src/plan/marker.js';
import { redactAll } from '../../../src/redact/redact.js';
import { toMarkdown } from '../../../src/render/markdown.js';
import { failureBlocks, failureTitle } from '../../../src/render/runs/failure.js';
import { createCaches } from '../../../src/triage/caches.js';
import { Examiner } from '../../../src/triage/runs/examine.js';
import type { RunOptions } from '../../../src/triage/runs/request.js';
import { triageRun } from '../../../src/triage/runs/run.js';
import { loadSettings } from '../../../src/triage/settings.js';
import {
  StandIn,
  type Issue,
  type ProwJobSeed,
  type Pull,
  type Repository,
  type Run,
} from '../../../stand-in/index.js';
import { prowEvent as prowEventIn } from './prow-event.js';

export let github: StandIn;
export let repository: Repository;

beforeEach(async () => {
  github = await StandIn.start();
  repository = github.addRepository();
  process.env.STORAGE_EMULATOR_HOST = github.storage.url;
});
afterEach(() => github.close());

export const PASSING = [{ conclusion: 'success' as const }];
const PATIENCE = { silenceMs: 30_000, totalMs: 30_000, retryMs: [1, 1] };

/** Keyed by the files' content, so sharing it only spares each test the compiling of the catalog. */
const { settings } = createCaches();

type Options = ConnectOptions & { token?: string; patience?: Partial<typeof PATIENCE> };

export function servicesWith({ token = github.actionsToken(repository), patience, ...options }: Options = {}) {
  const octokit = new Octokit({ baseUrl: github.url, auth: token });
  const name = { owner: repository.owner, repo: repository.name };
  const runs = runGateway(new Api(octokit, name), { ...PATIENCE, ...patience });
  return { ...connect(octokit, name, { caches: { ...createCaches(), settings }, ...options }), runs };
}

/** Afterwards `github.requests` holds the calls of this triage alone. */
export function triage(run: Run, request: RunOptions & { attempt?: number } = {}, options: Options = {}) {
  github.clearRequests();
  return triageRun(servicesWith(options), { runId: run.id, ...request });
}

export async function failuresOf(run: Run, { attempt, ...options }: Options & { attempt?: number } = {}) {
  const services = servicesWith(options);
  const found = await services.runs.run(run.id, attempt);
  const failures = redactAll(await new Examiner(services, await loadSettings(services)).examine(found!, null));
  return failures.map((failure) => ({
    ...failure,
    title: failureTitle(failure),
    markdown: toMarkdown(failureBlocks(failure)),
  }));
}

/** The visible text of the only comment. */
export function commentOn({ botComments }: Issue): string {
  if (botComments.length !== 1) throw new Error(`There are ${botComments.length} comments.`);
  return withoutMarker(botComments[0].body);
}

export function logsRead(): number {
  return github.requests.filter(({ path }) => path.endsWith('/logs')).length;
}

export const prowEvent = (pull: Pull | null, seed?: ProwJobSeed & { description?: string }) =>
  prowEventIn({ github, repository }, pull, seed);
