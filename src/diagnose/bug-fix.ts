import type { Bug } from '../catalog/entry.js';
import { branchOf, isOlder, NEWEST_RELEASED_BRANCH, NUMBERED } from '../catalog/versions.js';
import type { BugFix } from '../report/finding.js';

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
  const releases = fixedIn.toSorted((a, b) => (isOlder(a, b) ? -1 : 1));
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
