import { fitsType, type UnknownKey } from './faults.js';
import { suits } from './homes.js';
import type { Schema } from './schema.js';

/** `pod` and `CIDR` in `podCIDR`, or `SANs` in `additionalSANs` */
const WORD = /[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z\d]+/g;
/** Keys of any purpose end in these. */
const EMPTY_WORDS = new Set(['name', 'enabled', 'config']);
/** More would be a list of the schema, and no suggestion. */
const MAX_ALIKE = 2;
/** One word in four, as `key` in `rootVolumeEncryptionKey`, is there by chance. */
const MAX_WORDS_PER_SHARED = 3;

/** In lower case and in the singular. */
export function wordsOf(key: string): string[] {
  return (key.match(WORD) ?? []).map((word) => word.toLowerCase().replace(/ies$/, 'y').replace(/s$/, ''));
}

/** The keys beside it that say the same more exactly: `rootVolumeSize` for `volumeSize`. */
export function fullerKeys(fault: UnknownKey, parent: Schema | undefined): string[] {
  const words = wordsOf(String(fault.path.at(-1)));
  if (words.every((word) => EMPTY_WORDS.has(word))) return [];
  const fuller = Object.entries(parent?.properties ?? {}).filter(
    ([key, schema]) =>
      wordsOf(key).slice(-words.length).join() === words.join() &&
      wordsOf(key).length <= words.length * MAX_WORDS_PER_SHARED &&
      // A name of several words outweighs a slip in the value, such as one item in place of a list.
      (words.length > 1 ? suits(fault, schema) || fault.found === schema.items?.type : takes(fault, schema)),
  );
  return fuller.length > MAX_ALIKE ? [] : fuller.map(([key]) => key);
}

/**
 * The keys beside it that share the most of its words, and at least half: `machineType` for `instanceType`. They end in
 * the same word, which says what a key is, or else one name holds the other.
 */
export function similarKeys(fault: UnknownKey, parent: Schema | undefined): string[] {
  const words = wordsOf(String(fault.path.at(-1)));
  const similar = Object.entries(parent?.properties ?? {}).flatMap(([key, schema]) => {
    const theirs = wordsOf(key);
    const shared = words.filter((word) => theirs.includes(word));
    const isHeld = shared.length === theirs.length || (shared.length === words.length && words.length > 1);
    const isAlike = (isHeld || theirs.at(-1) === words.at(-1)) && shared.some((word) => !EMPTY_WORDS.has(word));
    const isEnough = shared.length * 2 >= words.length && shared.length * MAX_WORDS_PER_SHARED >= theirs.length;
    return isAlike && isEnough && takes(fault, schema) ? { key, shared: shared.length } : [];
  });
  const most = Math.max(...similar.map(({ shared }) => shared));
  const best = similar.filter(({ shared }) => shared === most);
  return best.length > MAX_ALIKE ? [] : best.map(({ key }) => key);
}

/** A price or a version is a string, though few put it in quotes. */
function takes(fault: UnknownKey, schema: Schema): boolean {
  const isUnquoted = fault.found === 'number' && schema.type === 'string';
  return suits(fault, schema) && (isUnquoted || fitsType(fault.found, schema.type));
}
