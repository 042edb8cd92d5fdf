import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import SemVer from 'semver/classes/semver.js';
import coerce from 'semver/functions/coerce.js';
import { readSchemas, type ReleaseSchemas, type Schemas } from '../manifest/schema.js';
import { messageOf } from '../report/input-error.js';
import {
  bisect,
  chooseRef,
  isSameMinor,
  listReleases,
  type Release,
  type ReportedBuild,
} from './repository/choose-ref.js';
import type { Ref, SourceRepository } from './repository/repository.js';
import type { SourceStore } from './store.js';

const STALE_CRDS = new SemVer('1.15.0');

/** The CRDs of the build, or of the default branch where none is named. Null where the repository lacks them. */
export async function schemasInRepository(
  build: ReportedBuild,
  repository: SourceRepository,
  store: SourceStore,
): Promise<ReleaseSchemas | null> {
  const releases = build.version === null && build.commit === null ? [] : listReleases(await repository.tags());
  const ref = await refOfBuild(build, repository, releases);
  // The CRDs of 1.15 lack some thirty keys that it reads. Those of 1.16 have them.
  const complete = isSameMinor(coerce(build.version), STALE_CRDS)
    ? releases.find(({ version }) => version.version === '1.16.0')
    : null;
  const schemas = ref && (await store.schemasAt(repository, (complete ?? ref).commit));
  if (!ref || !schemas) return null;

  const firstLater = async (test: (schemas: Schemas) => boolean): Promise<string | null> => {
    const passes = async ({ commit }: Ref): Promise<boolean> => {
      const later = await store.schemasAt(repository, commit);
      return later !== null && test(later);
    };
    // The branch is asked first, since most unknown keys are in no version.
    const branch = await repository.defaultBranch();
    if (!(await passes(branch))) return null;
    const release = await bisect(milestonesAfter(build.version, releases), passes);
    return release ? release.version.version : `the branch \`${branch.name}\``;
  };
  let hasFailed = false;
  const doWithout = (error: unknown): null => {
    hasFailed = true;
    store.onFailure(`the CRDs of later releases could not be read: ${messageOf(error)}`);
    return null;
  };
  return {
    schemas,
    origin: ref.name,
    firstLater: async (test) => (hasFailed ? null : firstLater(test).catch(doWithout)),
  };
}

/** Another minor's schema would raise false alarms. Within a minor, the last release knows the most keys. */
async function refOfBuild(
  build: ReportedBuild,
  repository: SourceRepository,
  releases: Release[],
): Promise<Ref | null> {
  if (releases.length === 0) return repository.defaultBranch();
  const chosen = await chooseRef(repository, releases, build);
  if (chosen?.exact) return chosen;
  return releases.findLast(({ version }) => isSameMinor(coerce(build.version), version)) ?? null;
}

/** The last patch of the version's own minor, and then the first release of each later one. */
function milestonesAfter(written: string | null, releases: readonly Release[]): Release[] {
  const own = coerce(written);
  if (!own) return [];
  const later = releases.filter(({ version }) => version.prerelease.length === 0 && version.compare(own) >= 0);
  const lastPatch = later.findLast(({ version }) => isSameMinor(own, version));
  const minors = later.filter(({ version }) => version.patch === 0 && !isSameMinor(own, version));
  return lastPatch ? [lastPatch, ...minors] : minors;
}

/** The CRDs under a directory's k8s/crds, or in the directory itself, whichever version they are of. */
export async function schemasInDirectory(directory: string): Promise<ReleaseSchemas | null> {
  const read = (path: string): Promise<string | null> => readFile(join(directory, path), 'utf8').catch(() => null);
  const schemas = await readSchemas(async (path) => (await read(path)) ?? read(basename(path)));
  return schemas && { schemas, origin: directory, firstLater: () => Promise.resolve(null) };
}
