import coerce from 'semver/functions/coerce.js';
import parse from 'semver/functions/parse.js';
import type SemVer from 'semver/classes/semver.js';
import type { Ref, SourceRepository } from './repository.js';

/** What the report says of the build. */
export interface ReportedBuild {
  version: string | null;
  commit: string | null;
}

interface ChosenRef extends Ref {
  /** False where the source may differ from what the reporter ran. */
  exact: boolean;
}

export interface Release extends Ref {
  version: SemVer;
}

const ABBREVIATED_COMMIT = /^[\da-f]{7,64}$/;
/** `release-1.28`, `release/v1.28`; not `release-notes-fix`, which is somebody's work in progress. */
const RELEASE_BRANCH = /^releases?[-/_]v?\d/;
/** Each costs a request. The build's own minor is asked first. */
const MAX_RELEASE_BRANCHES = 6;

/** The tags that are versions, with or without `v`, oldest first. */
export function listReleases(tags: readonly Ref[]): Release[] {
  const releases = tags.flatMap((tag) => {
    const version = parse(tag.name);
    return version ? [{ ...tag, version }] : [];
  });
  return releases.sort((a, b) => a.version.compare(b.version));
}

/** The build's commit, else its tag, else the nearest release. Null where the repository has none of them. */
export async function chooseRef(
  repository: SourceRepository,
  releases: readonly Release[],
  { version, commit }: ReportedBuild,
): Promise<ChosenRef | null> {
  const wanted = parse(version) ?? coerce(version);
  const built = commit === null ? null : await refOfCommit(repository, releases, commit.toLowerCase(), wanted);
  if (built) return { ...built, exact: true };
  const nearest = wanted && nearestRelease(releases, wanted);
  if (!nearest) return null;
  const exact = commit === null && parse(version)?.compare(nearest.version) === 0;
  return { name: nearest.name, commit: nearest.commit, exact };
}

/** GitHub serves the commits of every fork under the upstream's name, so finding a commit proves nothing. */
async function refOfCommit(
  repository: SourceRepository,
  releases: readonly Release[],
  abbreviated: string,
  version: SemVer | null,
): Promise<Ref | null> {
  if (!ABBREVIATED_COMMIT.test(abbreviated)) return null;
  const release = releases.findLast(({ commit }) => commit.startsWith(abbreviated));
  if (release) return { name: release.name, commit: release.commit };
  const commit = await repository.findCommit(abbreviated);
  if (!commit?.startsWith(abbreviated)) return null;
  const ref = { name: abbreviated, commit };
  if (await repository.contains((await repository.defaultBranch()).name, commit)) return ref;
  for (const branch of likeliestFirst(await repository.releaseBranches(), version)) {
    if (await repository.contains(branch, commit)) return ref;
  }
  return null;
}

function likeliestFirst(branches: readonly string[], version: SemVer | null): string[] {
  const isOwn = (branch: string) => Number(version !== null && isSameMinor(coerce(branch), version));
  return branches
    .filter((branch) => RELEASE_BRANCH.test(branch))
    .sort((a, b) => isOwn(b) - isOwn(a) || b.localeCompare(a, 'en', { numeric: true }))
    .slice(0, MAX_RELEASE_BRANCHES);
}

/** Within the same minor if it has any release; an earlier one before a later one. */
function nearestRelease(releases: readonly Release[], wanted: SemVer): Release | undefined {
  const sameMinor = releases.filter(({ version }) => isSameMinor(version, wanted));
  const candidates = sameMinor.length > 0 ? sameMinor : releases;
  return candidates.findLast(({ version }) => version.compare(wanted) <= 0) ?? candidates[0];
}

export function isSameMinor(version: SemVer | null, other: SemVer): boolean {
  return version?.major === other.major && version.minor === other.minor;
}

/** The `.0` releases of a version's minor and of the two before it, newest first. */
export function recentMinors(releases: readonly Release[], version: string | null): Release[] {
  const reported = coerce(version);
  if (!reported) return [];
  return [0, 1, 2].flatMap((back) => {
    const wanted = `${reported.major}.${reported.minor - back}.0`;
    return releases.findLast((release) => release.version.version === wanted) ?? [];
  });
}

/** The first that passes, given that all after it do. */
export async function bisect<Item>(
  releases: readonly Item[],
  passes: (release: Item) => Promise<boolean>,
): Promise<Item | null> {
  const half = Math.floor(releases.length / 2);
  const middle = releases[half];
  if (!middle) return null;
  if (!(await passes(middle))) return bisect(releases.slice(half + 1), passes);
  return (await bisect(releases.slice(0, half), passes)) ?? middle;
}
