import { loadEntries } from '../catalog/files.js';
import { parseLogHosts } from '../download/allow-list.js';
import { connect } from '../github/connect.js';
import { githubTracer } from '../github/source.js';
import { InputError, messageOf } from '../report/input-error.js';
import { SourceStore } from '../source/store.js';
import { statusOf } from '../triage/errors.js';
import type { Services } from '../triage/services.js';
import { compileSettings, loadSettings, type Settings } from '../triage/settings.js';
import { clientFor, token } from './connect.js';
import type { Options } from './options.js';
import { printProblem } from './output.js';
import type { Address } from './preview-address.js';
import { readConfig, readTracer } from './settings.js';

const NO_TOKEN = 'GITHUB_TOKEN is not set; private repositories, job logs and more than 60 calls an hour need it';

/** A repository as the bot would see it, but read-only. `--config` replaces its configuration and its entries. */
export interface Session {
  services: Services;
  settings: Settings;
}

/** Runs `work` on the repository. Whatever GitHub refuses becomes an InputError that says what to do about it. */
export async function inSession<Result>(
  address: Address,
  options: Options,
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

async function open({ host, repository }: Address, options: Options): Promise<Session> {
  const config = await readConfig(options);
  const entries = loadEntries(options.catalog ?? []);
  const octokit = clientFor(host);
  const logHosts = parseLogHosts(process.env.LINKED_LOG_HOSTS, 'LINKED_LOG_HOSTS');
  const services = connect(octokit, repository, { dryRun: true, logHosts });
  const own = config ? { config, entries: [], problems: [] } : await loadSettings(services);
  const enabled = options.source !== undefined || own.config.source.enabled;
  const settings = compileSettings({ ...own.config, source: { ...own.config.source, enabled } }, [
    ...own.entries,
    ...entries,
  ]);
  new Set([...own.problems, ...settings.problems]).forEach((problem) => printProblem(problem));
  const store = new SourceStore({ onFailure: printProblem });
  const tracer =
    (await readTracer(options, own.config)) ??
    githubTracer(octokit, { store, repository: own.config.source.repository, triaged: services.repository });
  return { services: { ...services, tracerFor: () => tracer }, settings };
}

function hintFor(status: number): string {
  const mayNeedToken = [401, 403, 404, 429].includes(status) && !token();
  return mayNeedToken ? ` (${NO_TOKEN})` : '';
}
