import type { Bug } from '../catalog/entry.js';
import { branchOf, isOlder } from '../catalog/versions.js';
import type { BugFix } from '../report/finding.js';

/** `1.28` or `1.28.2`, but not `master` */
const NUMBERED = /^v?\d+\.\d+/;

/** Where a kOps version stands to a bug's fix. Null where it predates the bug, so that the error has another cause. */
export function placeAgainstFix({ introducedIn, fixedIn, pullRequests }: Bug, version: string | null): BugFix | null {
  const releases = fixedIn.toSorted((a, b) => (isOlder(a, b) ? -1 : 1));
  if (version === null || !NUMBERED.test(version))
    return { status: 'unknown', releases: releases.map(finalRelease), pullRequests };
  if (introducedIn !== undefined && isOlder(version, introducedIn)) return null;

  // A branch with no fix of its own has it only if it was cut after the last one.
  const branch = branchOf(version);
  const release = releases.find((fix) => !isOlder(branchOf(fix), branch)) ?? releases.at(-1);
  if (release === undefined) return null;
  const dependsOnPatch = version === branchOf(release) && isOlder(`${branch}.0`, release);
  const status = dependsOnPatch ? 'unknown' : isOlder(version, release) ? 'lacks' : 'has';
  const runsItsPrerelease = version.startsWith(`${finalRelease(release)}-`);
  return { status, releases: [runsItsPrerelease ? release : finalRelease(release)], pullRequests, version };
}

/** Nobody should be sent to `1.26.0-alpha.2`, where `1.26.0` has the fix too. */
function finalRelease(release: string): string {
  return release.replace(/-.*/, '');
}
