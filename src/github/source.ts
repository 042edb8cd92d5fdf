import type { Octokit } from '@octokit/core';
import { schemasInRepository } from '../source/crds.js';
import type { SourceStore } from '../source/store.js';
import { namesBuild, traceInRepository } from '../source/trace.js';
import { attempting, type Tracer } from '../source/tracer.js';
import { admitSource, type AdmittedSource, openRepository, type SourceAccess } from './source-repository.js';

export { SourceStore, type SourceStoreOptions } from '../source/store.js';

export interface GithubTracerOptions extends SourceAccess {
  store: SourceStore;
  /** Trace a report that names no version on the default branch. Otherwise it is left alone, at no request. */
  orDefaultBranch?: boolean;
}

/** Traces in a repository on GitHub. Make one for each triage; what lasts is in the store. */
export function githubTracer(octokit: Pick<Octokit, 'request'>, options: GithubTracerOptions): Tracer {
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
