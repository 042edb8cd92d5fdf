import { Octokit } from '@octokit/core';
import { githubTracer } from '../github/source.js';
import type { SourceStore } from '../source/store.js';
import type { Tracer } from '../source/tracer.js';

/** For `--source github`. */
export function tracerOnGitHub(repository: string, store: SourceStore): Tracer {
  const { GITHUB_API_URL, GITHUB_TOKEN, GH_TOKEN } = process.env;
  const octokit = new Octokit({ auth: GITHUB_TOKEN || GH_TOKEN, ...(GITHUB_API_URL && { baseUrl: GITHUB_API_URL }) });
  return githubTracer(octokit, { store, repository, triaged: null, orDefaultBranch: true });
}
