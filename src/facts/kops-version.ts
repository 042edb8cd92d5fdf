import { VERSION, versionsMatching } from './version.js';

/** `Client version: 1.26.4`. The small v tells it from kubectl's `Client Version:`. */
const CLIENT_VERSION = new RegExp(String.raw`\bClient version: (${VERSION})`, 'g');
/** `Version 1.9.1 (git-ba77c9ca2)`, but not the same from nodeup, which may be another release than the CLI. */
const VERSION_WITH_BUILD = new RegExp(String.raw`(?<!nodeup version )(${VERSION})[\w+.-]{0,60} {1,4}\(?git-`, 'gi');
const NODEUP_VERSION = new RegExp(String.raw`\bnodeup version (${VERSION})`, 'g');
/** `KOPS_VERSION=1.28.4`, `--kops-version v1.28.4`, or kOps' own `for kops version "1.5.1"` and `the older version 1.29.2`. */
const VERSION_SETTING = new RegExp(
  String.raw`(?:\bKOPS_VERSION|--kops-version|\bfor kops version(?= ")|\bupdating by the older version)[=: "']{1,3}v?(${VERSION})`,
  'g',
);
/** `kubernetes/kops/releases/download/v1.33.1/`, `binaries/kops/1.28.4/linux/` or `kops-ci/bin/1.27.0-alpha.2+v1`. */
const DOWNLOAD_URL = new RegExp(
  String.raw`/(?:kops/releases/(?:download/)?|kops-ci/bin/|kops/(?=[^/\s]{3,40}/(?:linux|darwin|images)/))v?(${VERSION})`,
  'g',
);
/** `(git-ba77c9ca2)`, or the end of a description such as `v1.27.0-alpha.1-260-g68705f39c9`. */
const BUILD_COMMIT = /(?:\bgit-|v1\.\d{1,2}\.\d{1,2}(?:-[a-z]{2,5}\.\d{1,2})?-\d{1,5}-g)([\da-f]{7,40})\b/;
/** kubectl and other programs describe their builds in the same way, so the line has to look like one of kOps. */
const KOPS_BUILD_LINE = /kops|\(git-|\bversion git-|\d git-/i;

/** The versions that the `kops version` command printed. */
export function printedKopsVersions(text: string): string[] {
  const versions = versionsMatching(CLIENT_VERSION, text);
  return versions.length > 0 ? versions : versionsMatching(VERSION_WITH_BUILD, text);
}

/** The versions that nodeup's log, a setting or a download gives away, from the most telling of them that is present. */
export function impliedKopsVersions(text: string): string[] {
  for (const pattern of [NODEUP_VERSION, VERSION_SETTING, DOWNLOAD_URL]) {
    const versions = versionsMatching(pattern, text);
    if (versions.length > 0) return versions;
  }
  return [];
}

/** The commit that `version` was built from. Where the version is unknown, that of the first build named. */
export function findKopsCommit(lines: readonly string[], version: string | null): string | null {
  for (const line of lines) {
    if (version !== null && !line.includes(version.replace(/(?:\.0)?-.*/, ''))) continue;
    const commit = KOPS_BUILD_LINE.test(line) ? BUILD_COMMIT.exec(line)?.[1] : undefined;
    if (commit !== undefined) return commit;
  }
  return null;
}
