/**
 * A kOps or Kubernetes version as people write it: `1.9.1`, `1.26.x`, `1.8.0 beta.1`, `1.22 beta 2`.
 * An address (`1.2.3.4`), a typing mistake (`1.136`) or a guess (`1.3x`) is none. Other patterns embed its source.
 */
export const VERSION = String.raw`(?<!\d\.?)1\.\d{1,2}(?:\.(?:\d{1,2}|x\b))?(?!\.?\d|x\b)(?:(?:\.-|[-. ])?(?:alpha|beta|rc)(?:[-. ]?\d{1,2}\b)?)?`;

/** kOps supports its latest minor release and the one before: https://kops.sigs.k8s.io/welcome/releases/ */
export const SUPPORTED_MINORS = 2;

const PARTS = /^1\.(\d+)(?:\.(\d+))?(?:\.x)?(?:[-. ]{0,2}(alpha|beta|rc)[-. ]?(\d+)?)?/i;
/** The pre-releases of 1.5.0 were tagged with no dot, as `1.5.0-alpha4`. */
const DOTLESS_RELEASE = '1.5.0';

/** The spelling of the release's tag, without its `v`: `1.22 beta 2` becomes `1.22.0-beta.2`. */
export function canonicalVersion(written: string): string {
  const [, minor = '0', patch, stage, count] = PARTS.exec(written) ?? [];
  if (stage === undefined) return patch === undefined ? `1.${minor}` : `1.${minor}.${patch}`;
  const release = `1.${minor}.${patch ?? '0'}`;
  const suffix = count === undefined ? '' : `${release === DOTLESS_RELEASE ? '' : '.'}${count}`;
  return `${release}-${stage.toLowerCase()}${suffix}`;
}

export function minorOf(version: string): number {
  return Number(version.split('.')[1]);
}

/** Each version that a global pattern captures in its first group, in the order of the text. */
export function versionsMatching(pattern: RegExp, text: string): string[] {
  return Array.from(text.matchAll(pattern), ([, written = '']) => canonicalVersion(written));
}
