import type { Octokit } from '@octokit/core';
import * as z from 'zod';
import { schemasInRepository } from '../source/crds.js';
import { COMMIT_ID, type Ref, type SourceRepository } from '../source/repository/repository.js';
import { filesOfTarball } from '../source/repository/tarball.js';
import type { SourceStore } from '../source/store.js';
import { namesBuild, traceInRepository } from '../source/trace.js';
import { attempting, type Tracer } from '../source/tracer.js';
import { Api, type Call, call, nullOn } from './api.js';

interface SourceAccess {
  /** The repository with the Go source, as `owner/name`. */
  repository: string;
  /** The repository whose issue or run is being triaged: the only private one that may be read. */
  triaged: string | null;
  store: SourceStore;
  /** Trace a report that names no version on the default branch. Otherwise it is left alone, at no request. */
  orDefaultBranch?: boolean;
}

/** `kubernetes/kops`. A name of dots alone would lead out of `/repos/`. */
const FULL_NAME = /^([\w-]+)\/(?!\.+$)([\w.-]+)$/;
/** Twenty requests. kOps needs four. */
export const MAX_TAGS = 2000;
/** A commit that is unknown or ambiguous gets 422, and two that share no history get 404. */
const NO_SUCH_COMMIT = [404, 422];

const commitId = z.string().regex(COMMIT_ID);
const about = z.object({
  id: z.number(),
  full_name: z.string(),
  private: z.boolean(),
  html_url: z.string(),
  default_branch: z.string(),
});
const tag = z.object({ name: z.string(), commit: z.object({ sha: commitId }) });
const tagPage = z.array(tag.transform(({ name, commit }): Ref => ({ name, commit: commit.sha })));
const refList = z.array(z.object({ ref: z.string() }));
const comparison = z.object({ status: z.string() });
const fileContent = z.object({ encoding: z.literal('base64'), content: z.string() });
const download = z.custom<AsyncIterable<Uint8Array>>((body) => Symbol.asyncIterator in Object(body));

/** A repository that GitHub has just shown to be readable. */
interface AdmittedSource extends z.infer<typeof about> {
  api: Api;
  triaged: string | null;
}

/** Traces in a repository on GitHub. Make one for each triage; what lasts is in the store. */
export function githubTracer(octokit: Pick<Octokit, 'request'>, options: SourceAccess): Tracer {
  const { store, orDefaultBranch = false } = options;
  let admitted: AdmittedSource | undefined;
  const open = async (signal: AbortSignal) => {
    admitted ??= await admitSource(octokit, options, signal);
    return store.answers.around(openRepository(admitted, store, signal));
  };
  const tracing = attempting(store, async (diagnosis, signal) => {
    if (!orDefaultBranch && !namesBuild(diagnosis)) return diagnosis;
    return traceInRepository(diagnosis, { repository: await open(signal), store, signal, orDefaultBranch });
  });
  return {
    ...tracing,
    async findSchemas(build) {
      return schemasInRepository(build, await open(AbortSignal.timeout(store.limits.traceMilliseconds)), store);
    },
  };
}

/**
 * Asks GitHub, before any cache is looked at, whether the repository may be read. A token often reaches more than the
 * repository being triaged, and a comment would show the paths and messages of a private one.
 */
async function admitSource(
  octokit: Pick<Octokit, 'request'>,
  { repository, triaged }: SourceAccess,
  signal: AbortSignal,
): Promise<AdmittedSource> {
  const [, owner, repo] = FULL_NAME.exec(repository) ?? [];
  if (!owner || !repo) throw new Error(`"${repository}" is not of the form owner/name`);
  const api = new Api(octokit, { owner, repo });
  const found = await nullOn([404], api.read(call('GET', '', 'contents: read', { request: { signal } }), about));
  if (!found || (found.private && found.full_name.toLowerCase() !== triaged?.toLowerCase())) {
    throw new Error(`${repository} is neither a public repository nor the one being triaged`);
  }
  return { ...found, api, triaged };
}

function openRepository(found: AdmittedSource, store: SourceStore, signal: AbortSignal): SourceRepository {
  const { api } = found;
  const get = (path: string, parameters: Record<string, unknown> = {}): Call =>
    call('GET', path, 'contents: read', { request: { signal }, ...parameters });
  const resolveCommit = (ref: string) =>
    api.read(get('/commits/{ref}', { ref, mediaType: { format: 'sha' } }), commitId);

  return {
    identity: `${found.html_url} ${found.id}`,
    webUrl: found.html_url,
    findCommit: (abbreviated) => nullOn(NO_SUCH_COMMIT, resolveCommit(abbreviated)),

    tags: () => api.all(get('/tags'), tagPage, MAX_TAGS),

    async defaultBranch() {
      return { name: found.default_branch, commit: await resolveCommit(`heads/${found.default_branch}`) };
    },

    async releaseBranches() {
      const refs = await api.read(get('/git/matching-refs/heads/release'), refList);
      return refs.map(({ ref }) => ref.slice('refs/heads/'.length));
    },

    // With the branch as the base, a commit that it contains has no diff, so the answer is small.
    async contains(branch, commit) {
      const compared = get('/compare/{basehead}', { basehead: `${branch}...${commit}`, per_page: 1 });
      const answer = await nullOn(NO_SUCH_COMMIT, api.read(compared, comparison));
      return answer?.status === 'behind' || answer?.status === 'identical';
    },

    async file(commit, path) {
      const found = await nullOn([404], api.read(get(`/contents/${path}`, { ref: commit }), fileContent));
      return found && Buffer.from(found.content, 'base64').toString();
    },

    // fetch follows the redirect, and drops the token when it leads to another origin.
    async *files(commit) {
      store.downloads.spend(found.triaged ?? '');
      const tarball = get('/tarball/{ref}', { ref: commit, request: { signal, parseSuccessResponseBody: false } });
      yield* filesOfTarball(await api.read(tarball, download), store.limits);
    },
  };
}
