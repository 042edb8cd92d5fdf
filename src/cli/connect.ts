import { Octokit } from '@octokit/core';
import type { Config } from '../config/schema.js';
import { githubTracer } from '../github/source.js';
import { InputError } from '../report/input-error.js';
import { localTracer } from '../source/local.js';
import { SourceStore } from '../source/store.js';
import type { Tracer } from '../source/tracer.js';
import { printProblem } from './output.js';

const PUBLIC_HOSTS = [null, 'github.com', 'www.github.com'];

/** The API's address never follows from the operand, or a pasted link could send the token anywhere. */
export function clientFor(host: string | null): Octokit {
  const { GITHUB_API_URL: baseUrl } = process.env;
  if (!baseUrl && !PUBLIC_HOSTS.includes(host)) {
    throw new InputError(`${String(host)} is not github.com; if it is a GitHub server, set GITHUB_API_URL to its API`);
  }
  if (baseUrl && !URL.canParse(baseUrl)) throw new InputError(`GITHUB_API_URL: "${baseUrl}" is not a URL`);
  return new Octokit({ auth: token(), ...(baseUrl && { baseUrl: baseUrl.replace(/\/$/, '') }) });
}

export function token(): string | undefined {
  return [process.env.GITHUB_TOKEN, process.env.GH_TOKEN].find(Boolean);
}

/** The tracer that `--source` asks for. The flag outranks `source.enabled`, and a failed trace is only a warning. */
export async function tracerFor(flag: string, { source }: Config): Promise<Tracer> {
  const store = new SourceStore({ onFailure: printProblem });
  if (flag !== 'github') return localTracer(flag, `https://github.com/${source.repository}`, store);
  return githubTracer(clientFor(null), { store, repository: source.repository, triaged: null, orDefaultBranch: true });
}
