import { Octokit } from '@octokit/core';
import type { Config } from '../config/schema.js';
import { githubTracer } from '../github/source.js';
import { localTracer } from '../source/local.js';
import { SourceStore } from '../source/store.js';
import type { Tracer } from '../source/tracer.js';
import { printProblem } from './output.js';

/** The tracer that `--source` asks for. The flag outranks `source.enabled`, and a failed trace is only a warning. */
export async function tracerFor(flag: string, { source }: Config): Promise<Tracer> {
  const store = new SourceStore({ onFailure: printProblem });
  if (flag !== 'github') return localTracer(flag, `https://github.com/${source.repository}`, store);
  const { GITHUB_API_URL, GITHUB_TOKEN, GH_TOKEN } = process.env;
  const octokit = new Octokit({ auth: GITHUB_TOKEN || GH_TOKEN, ...(GITHUB_API_URL && { baseUrl: GITHUB_API_URL }) });
  return githubTracer(octokit, { store, repository: source.repository, triaged: null, orDefaultBranch: true });
}
