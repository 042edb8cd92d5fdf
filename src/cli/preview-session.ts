import { Octokit } from '@octokit/core';
import type { Entry } from '../catalog/entry.js';
import type { Config } from '../config/schema.js';
import { parseLogHosts } from '../download/allow-list.js';
import { connect } from '../github/connect.js';
import { githubTracer, SourceStore } from '../github/source.js';
import { InputError, messageOf } from '../report/input-error.js';
import { statusOf } from '../triage/errors.js';
import type { Services } from '../triage/services.js';
import { loadSettings, settingsOf, type Settings } from '../triage/settings.js';
import { printProblem } from './output.js';
import type { Address } from './preview-address.js';
import { tracerFor } from './source.js';

export interface PreviewOptions {
  /** Replaces the repository's configuration and its entries. */
  config?: Config;
  /** Added to the catalog. */
  entries?: Entry[];
  /** The value of `--source`. */
  source?: string;
}

/** A repository as the bot would see it, but read-only. */
export interface Session {
  services: Services;
  settings: Settings;
}

const PUBLIC_HOSTS = [null, 'github.com', 'www.github.com'];

/** Runs `work` on the repository. Whatever GitHub refuses becomes an InputError that says what to do about it. */
export async function inSession<Result>(
  address: Address,
  options: PreviewOptions,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(await open(address, options));
  } catch (error) {
    const status = statusOf(error);
    if (status === null) throw error;
    const { owner, repo } = address.repository;
    throw new InputError(
      `cannot read ${owner}/${repo}: ${messageOf(error).split(' - http')[0] ?? ''}${hintFor(status)}`,
    );
  }
}

/** GitHub answers for a private repository as it does for one that does not exist. */
export function notFound(url: string): InputError {
  return new InputError(`${url}: not found${hintFor(404)}`);
}

async function open({ host, repository }: Address, { config, entries = [], source }: PreviewOptions): Promise<Session> {
  const octokit = clientFor(host);
  const logHosts = parseLogHosts(process.env.LINKED_LOG_HOSTS, 'LINKED_LOG_HOSTS');
  const services = connect(octokit, repository, { dryRun: true, logHosts });
  const own = config ? { config, entries: [], problems: [] } : await loadSettings(services);
  const enabled = source !== undefined || own.config.source.enabled;
  const settings = settingsOf({ ...own.config, source: { ...own.config.source, enabled } }, [
    ...own.entries,
    ...entries,
  ]);
  new Set([...own.problems, ...settings.problems]).forEach((problem) => printProblem(problem));
  const store = new SourceStore({ onFailure: printProblem });
  const tracer =
    source === undefined
      ? githubTracer(octokit, { store, repository: own.config.source.repository, triaged: services.repository })
      : await tracerFor(source, own.config);
  return { services: { ...services, tracerFor: () => tracer }, settings };
}

/** The API's address never follows from the operand, or a pasted link could send the token anywhere. */
function clientFor(host: string | null): Octokit {
  const { GITHUB_API_URL: baseUrl } = process.env;
  if (!baseUrl && !PUBLIC_HOSTS.includes(host)) {
    throw new InputError(`${String(host)} is not github.com; if it is a GitHub server, set GITHUB_API_URL to its API`);
  }
  if (baseUrl && !URL.canParse(baseUrl)) throw new InputError(`GITHUB_API_URL: "${baseUrl}" is not a URL`);
  return new Octokit({ auth: token(), ...(baseUrl && { baseUrl: baseUrl.replace(/\/$/, '') }) });
}

function token(): string | undefined {
  return [process.env.GITHUB_TOKEN, process.env.GH_TOKEN].find(Boolean);
}

function hintFor(status: number): string {
  if (![401, 403, 404, 429].includes(status)) return '';
  return token()
    ? ''
    : ' (GITHUB_TOKEN is not set; private repositories, job logs and more than 60 calls an hour need it)';
}
