import parse from 'semver/functions/parse.js';
import { SUPPORTED_MINORS } from '../../facts/version.js';
import type { Note } from '../../report/note.js';

/** Null where the version is supported, is no release (`master`, a commit), or the tags do not tell. */
export function supportNote(kopsVersion: string, releaseTags: readonly string[]): Note | null {
  const reported = parse(kopsVersion) ?? parse(`${kopsVersion}.0`);
  if (!reported) return null;
  const newer = releaseTags
    .flatMap((tag) => parse(tag) ?? [])
    .filter(({ prerelease }) => prerelease.length === 0)
    .filter(({ major, minor }) => (major - reported.major || minor - reported.minor) > 0)
    .sort((a, b) => b.compare(a));
  const [latest] = newer;
  if (!latest) return null;
  const minorsBehind =
    latest.major === reported.major
      ? latest.minor - reported.minor
      : new Set(newer.map(({ major, minor }) => `${major}.${minor}`)).size;
  if (minorsBehind < SUPPORTED_MINORS) return null;
  return { type: 'out-of-support', kopsVersion, latestVersion: latest.version };
}
