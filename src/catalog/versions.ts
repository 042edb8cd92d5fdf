import coerce from 'semver/functions/coerce.js';

/** `>=1.19`, `<1.25.0-beta.1` or `1.22` */
const COMPARISON = /^(>=|<=|>|<|=)?v?(\d+\.\d+(?:\.\d+)?(?:-[\w.]+)?)$/;
/** `1.28` or `1.28.2`, but not `master` */
export const NUMBERED = /^v?\d+\.\d+/;
/** `1.28.2`, but not `1.28` */
const HAS_PATCH = /^v?\d+\.\d+\.\d/;

export function isVersionRange(range: string): boolean {
  return parseComparisons(range).every((comparison) => COMPARISON.test(comparison));
}

export function satisfies(version: string, range: string): boolean {
  return parseComparisons(range).every((comparison) => {
    const [, operator = '=', bound = ''] = COMPARISON.exec(comparison) ?? [];
    const order = compareVersions(version, bound);
    return order === null || operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=');
  });
}

export function isOlder(version: string, than: string): boolean {
  return (compareVersions(version, than) ?? 0) < 0;
}

function parseComparisons(range: string): string[] {
  return range
    .trim()
    .split(/(?<![<>=])\s+/)
    .map((comparison) => comparison.replace(/\s/g, ''));
}

/**
 * Unlike semver, this takes versions as reporters give them: `1.27` equals each of its patch releases and pre-releases.
 * Null where one of the two is no version number, such as `master`.
 */
function compareVersions(left: string, right: string): number | null {
  const [a, b] = [left, right].map((version) => coerce(version, { includePrerelease: true }));
  if (!a || !b || !NUMBERED.test(left) || !NUMBERED.test(right)) return null;
  return HAS_PATCH.test(left) && HAS_PATCH.test(right) ? a.compare(b) : a.major - b.major || a.minor - b.minor;
}

/** `1.28` for `1.28.5` */
export function branchOf(version: string): string {
  return version.replace(/^v/, '').split('.', 2).join('.');
}

/** The newest branch of kOps with a final release. `npm run check:fixes` holds it to the tags. */
export const NEWEST_RELEASED_BRANCH = '1.36';
