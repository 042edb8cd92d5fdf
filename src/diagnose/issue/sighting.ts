import type { EntryMatch } from '../../catalog/catalog.js';
import type { Line } from '../../issue/line.js';

/** One place where the reporter shows or names an error. */
export interface Sighting {
  /** Null where the catalog has no entry. */
  match: EntryMatch | null;
  /** For an error that the catalog lacks: 1 weak, 2 an error, 3 a specific one. */
  strength: number;
  text: string;
  /** The program's output, its words within a sentence, or the reporter's own name for the failure. */
  form: 'output' | 'quotation' | 'mention';
  line: Line;
  /** The position of `line` among the account's lines. */
  position: number;
  /** Set where the error is in a log that the issue links to. */
  linked?: { url: string; count: number; excerpt?: string[] };
}

/** Ids, addresses, times and counts, which differ between repetitions of one error. */
const VARIABLE_PART = /\b[a-z]{0,40}\d\w*/gi;

/** Equal for two sightings of the same error. */
export function errorKeyOf({ match, text }: Sighting): string {
  return match?.entry.slug ?? text.replace(VARIABLE_PART, '#');
}

export function isHarmless({ match }: Sighting): boolean {
  return match?.entry.role === 'harmless';
}

/** Output in the body that surely reports an error. */
export function isErrorOutput(sighting: Sighting): boolean {
  const { form, strength, line } = sighting;
  return form === 'output' && strength !== 1 && line.post === 0 && !isHarmless(sighting);
}
