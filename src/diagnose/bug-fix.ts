import type { Bug, Entry } from '../catalog/entry.js';
import { branchOf, isOlder, NEWEST_RELEASED_BRANCH, NUMBERED } from '../catalog/versions.js';
import type { BugFix } from '../report/finding.js';
import type { Observations } from './conditions.js';

/** Where a report stands to the fix of an entry's bug, by every kOps version that it shows. */
export function placeReport(
  { bug, solutions }: Entry,
  stated: string | null,
  observations?: Observations,
): BugFix | null {
  if (!bug) return null;
  const { failingKops = [], appliedKops = null } = observations ?? {};
  const newer = failingKops.filter((version) => stated !== null && isOlder(stated, version));
  const placings = [stated, ...newer.toSorted(byAge)].map((version) => placeAgainstFix(bug, version));
  // One release that has the fix and fails is enough to show that the fix is no answer.
  const placed = placings.findLast((each) => each?.status === 'has') ?? placings.at(-1) ?? null;
  if (placed?.status !== 'has') return placed;

  const isInTheCluster = solutions.some(({ lacksFix, applies }) => lacksFix && applies);
  if (isInTheCluster && appliedKops !== null && placeAgainstFix(bug, appliedKops)?.status === 'lacks')
    return { ...placed, clusterVersion: appliedKops };
  return bug.otherCause === undefined ? placed : { ...placed, hasOtherCause: true };
}

/** Where a kOps version stands to a bug's fix. Null where it predates the bug, so that the error has another cause. */
export function placeAgainstFix(
  { introducedIn, fixedIn, pullRequests }: Bug,
  version: string | null,
  exists = (release: string) => !isOlder(NEWEST_RELEASED_BRANCH, release),
): BugFix | null {
  // Nobody should be sent to `1.26.0-alpha.2`, where `1.26.0` has the fix too; nor to a release that is yet to come.
  const recommended = (release: string): string => {
    const final = release.replace(/-.*/, '');
    return exists(final) && !version?.startsWith(`${final}-`) ? final : release;
  };
  const releases = fixedIn.toSorted(byAge);
  if (version === null || !NUMBERED.test(version))
    return { status: 'unknown', releases: releases.map(recommended), pullRequests };
  if (introducedIn !== undefined && isOlder(version, introducedIn)) return null;

  // A branch with no fix of its own has it only if it was cut after the last one.
  const branch = branchOf(version);
  const release = releases.find((fix) => !isOlder(branchOf(fix), branch)) ?? releases.at(-1);
  if (release === undefined) return null;
  const dependsOnPatch = version === branchOf(release) && isOlder(`${branch}.0`, release);
  const status = dependsOnPatch ? 'unknown' : isOlder(version, release) ? 'lacks' : 'has';
  return { status, releases: [recommended(release)], pullRequests, version };
}

function byAge(a: string, b: string): number {
  return isOlder(a, b) ? -1 : 1;
}
