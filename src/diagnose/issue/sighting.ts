import type { EntryMatch } from '../../catalog/catalog.js';
import type { Line } from '../../issue/line.js';
import type { Cloud } from '../../report/vocabulary.js';

/** How surely a line that the catalog lacks is the error that matters. The scale is that of `classifyLine`. */
export const STRENGTH = { none: 0, weak: 1, error: 2, decisive: 3 } as const;

/** One place where the reporter shows or names an error. */
export interface Sighting {
  /** Null where the catalog has no entry. */
  match: EntryMatch | null;
  /** One of `STRENGTH`. It has no meaning where there is a match. */
  strength: number;
  text: string;
  /** The program's output, its words within a sentence, or the reporter's own name for the failure. */
  form: 'output' | 'quotation' | 'mention';
  line: Line;
  /** The position of `line` among the account's lines. */
  position: number;
  /** Set where the error is in a log that the issue links to. */
  linked?: { url: string; file?: string; count: number; excerpt?: string[] };
}

/** Ids, addresses, times and counts, which differ between repetitions of one error. */
const VARIABLE_PART = /\b[a-z]{0,40}\d\w*/gi;

/** Equal for two sightings of the same error. */
export function errorKey({ match, text }: Sighting): string {
  return match?.entry.slug ?? text.replace(VARIABLE_PART, '#');
}

export function isHarmless({ match }: Sighting): boolean {
  return match?.entry.role === 'harmless';
}

/** The text of an error, beyond doubt. */
export function isSureError(sighting: Sighting): boolean {
  const { match, form, strength } = sighting;
  return form !== 'mention' && (match ? !isHarmless(sighting) : strength > STRENGTH.weak);
}

/** Error output in the body, as opposed to a sentence that quotes some. */
export function isErrorOutput(sighting: Sighting): boolean {
  return isSureError(sighting) && sighting.form === 'output' && sighting.line.post === 0;
}

/** An error that only one provider's API returns shows the cloud. */
export function cloudShownBy(sightings: readonly Sighting[]): Cloud | null {
  const clouds = sightings.filter(isSureError).map(({ match }) => match?.entry.clouds);
  return clouds.find((each) => each?.length === 1)?.[0] ?? null;
}

/** A journal's prefix, unlike `spec.subnets[1]: `, or a program that runs on the cluster's machines. */
const FROM_A_MACHINE = /(?<!\S)[\w-]{1,40}\[[1-9]\d*\]: |\b(?:nodeup|protokube|etcd-manager|kubelet)\b/;

export function isFromMachine({ text }: Sighting): boolean {
  return FROM_A_MACHINE.test(text);
}
