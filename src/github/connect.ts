import type { Octokit } from '@octokit/core';
import * as z from 'zod';
import { PUBLIC_LOG_HOSTS } from '../download/allow-list.js';
import { linkedLogGateway } from '../download/linked-logs.js';
import { prowGateway } from '../download/prow.js';
import type { Tracer } from '../source/tracer.js';
import { createCaches, type Caches } from '../triage/caches.js';
import type { Repository, Services } from '../triage/services.js';
import { Api, nullIfWithheld } from './api.js';
import { artifactGateway } from './artifacts.js';
import { commentGateway } from './comments.js';
import { contentGateway } from './contents.js';
import { fixGateway } from './fixes.js';
import { historyGateway } from './history.js';
import { issueGateway } from './issues.js';
import { labelGateway } from './labels.js';
import { LOG_PATIENCE } from './runs-log.js';
import { runGateway } from './runs.js';

const WORKFLOW_LOGIN = 'github-actions[bot]';
const PUBLIC_API = 'https://api.github.com';

export interface ConnectOptions {
  /** The login that the token writes as: `slug[bot]` for an App. Without it, one call finds out. */
  login?: string;
  /** From `createCaches()`, once for a process. Without them, nothing outlives these services. */
  caches?: Caches;
  /** The hosts that linked logs may be read from. By default GitHub's and Prow's on github.com, and none elsewhere. */
  logHosts?: readonly string[];
  tracerFor?: (sourceRepository: string) => Tracer;
  configPath?: string;
  dryRun?: boolean;
}

/** Makes no call, so it is cheap to do for each triage. */
export function connect(
  octokit: Pick<Octokit, 'request'>,
  repository: Repository,
  options: ConnectOptions = {},
): Services {
  const api = new Api(octokit, repository);
  const isPublicGitHub = octokit.request.endpoint.DEFAULTS.baseUrl === PUBLIC_API;
  let login = options.login;
  const services: Services = {
    repository: `${repository.owner}/${repository.repo}`,
    self: async () => (login ??= await loginOfToken(api)),
    comments: commentGateway(api),
    issues: issueGateway(api),
    fixes: fixGateway(api),
    labels: labelGateway(api),
    contents: contentGateway(api),
    runs: runGateway(api),
    artifacts: artifactGateway(api),
    prow: prowGateway(),
    history: historyGateway(api),
    linkedLogs: linkedLogGateway(options.logHosts ?? (isPublicGitHub ? PUBLIC_LOG_HOSTS : [])),
    tracerFor: options.tracerFor ?? null,
    caches: options.caches ?? createCaches(),
    configPath: options.configPath ?? null,
    dryRun: options.dryRun ?? false,
    metered(spend) {
      const counted = new Api(octokit, repository, spend);
      // An old log that is missing will not appear, so it is not asked for again.
      const runs = runGateway(counted, { ...LOG_PATIENCE, retryMs: [] });
      return {
        ...services,
        runs,
        prow: prowGateway(spend),
        artifacts: artifactGateway(counted),
        history: historyGateway(counted),
      };
    },
  };
  return services;
}

/** Only a person's token may ask who it is. Any other is taken for a workflow's own. */
async function loginOfToken(api: Api): Promise<string> {
  const asking = api.read({ route: 'GET /user', permission: 'profile: read' }, z.object({ login: z.string() }));
  return (await nullIfWithheld(asking))?.login ?? WORKFLOW_LOGIN;
}
