// Looking up a global in a hot loop is slow inside a sandbox such as Jest's.
const { imul } = Math;

/** Probes are `stride` bytes apart and `width` wide. A literal shorter than their sum, less one, could fall between. */
export const LONG = { width: 8, stride: 4 };
export const SHORT = { width: 4, stride: 2 };
export const MIN_LITERAL_BYTES = SHORT.width + SHORT.stride - 1;
const MIN_LONG_BYTES = LONG.width + LONG.stride - 1;

/** Folds the case of four letters at once. It confuses some punctuation too, which verification sorts out. */
export const FOLD = 0x20202020;
/** Keeps the table sparse enough that under one probe in a hundred passes it by chance. */
const SLOTS_PER_LITERAL = 512;
const [MIN_TABLE_BITS, MAX_TABLE_BITS] = [14, 22];

export const LOWER_CASE = new Uint8Array(256).map((_, byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte));

/** A literal that holds some gram. Positions are in `GramIndex.bytes`. */
export interface Candidate {
  id: number;
  start: number;
  length: number;
  /** Of the gram, from the literal's start. */
  offset: number;
  /** The next one with a gram in the same slot. */
  next: Candidate | undefined;
}

export interface GramIndex {
  /** The literals in lower case, one after the other. */
  bytes: Buffer;
  /** A gram's slot is its hash shifted right by this. */
  shift: number;
  /** One bit for each slot, small enough to stay in the processor's cache. */
  filter: Int32Array;
  candidates: Map<number, Candidate>;
}

/** Of a gram's two halves, folded. A short gram has only the low one. */
export function hash(low: number, high: number): number {
  return (imul(low, 0x9e3779b1) + imul(high, 0x85ebca6b)) | 0;
}

/**
 * Any 11 bytes of text hold an 8-byte gram that starts at a multiple of four. So it is enough to index the four grams of
 * one such window in each literal, and to probe every fourth byte. Shorter literals do the same with 4-byte grams.
 */
export function indexGrams(literals: readonly string[]): GramIndex {
  const wanted = Math.ceil(Math.log2(literals.length * SLOTS_PER_LITERAL + 1));
  const bits = Math.min(Math.max(wanted, MIN_TABLE_BITS), MAX_TABLE_BITS);
  const bytes = Buffer.from(literals.join(''));
  const index: GramIndex = { bytes, shift: 32 - bits, filter: new Int32Array(2 ** bits / 32), candidates: new Map() };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const commonness = lowerAndCount(bytes);

  let start = 0;
  literals.forEach((literal, id) => {
    const length = Buffer.byteLength(literal);
    if (length < MIN_LITERAL_BYTES) throw new RangeError(`"${literal}" is too short to search for`);
    const probe = length >= MIN_LONG_BYTES ? LONG : SHORT;
    const window = probe === LONG ? rarestWindow(commonness, start, length) : (length - MIN_LITERAL_BYTES) >> 1;
    for (let offset = window; offset < window + probe.stride; offset++) {
      const high = probe === LONG ? view.getInt32(start + offset + 4, true) | FOLD : 0;
      const slot = hash(view.getInt32(start + offset, true) | FOLD, high) >>> index.shift;
      index.filter[slot >>> 5] = (index.filter[slot >>> 5] as number) | (1 << slot);
      index.candidates.set(slot, { id, start, length, offset, next: index.candidates.get(slot) });
    }
    start += length;
  });
  return index;
}

/**
 * Puts the bytes in lower case, and gives for each position about how often the eight bytes that end there stand in all
 * the literals. This runs at every start, before the compiler has warmed up, so it is kept to one rolling hash.
 */
function lowerAndCount(bytes: Uint8Array): Int32Array {
  const commonness = new Int32Array(bytes.length);
  const uses = new Uint16Array(2 ** 16);
  for (let at = 0, rolling = 0; at < bytes.length; at++) {
    const byte = (bytes[at] = LOWER_CASE[bytes[at] as number] as number);
    rolling = ((rolling << 2) ^ (byte * 157)) & 0xffff;
    commonness[at] = rolling;
    uses[rolling] = (uses[rolling] as number) + 1;
  }
  for (let at = 0; at < bytes.length; at++) commonness[at] = uses[commonness[at] as number] as number;
  return commonness;
}

/** What many messages share, such as "error creating ", is common in logs too. */
function rarestWindow(commonness: Int32Array, start: number, length: number): number {
  let rarest = 0;
  let fewest = Infinity;
  for (let window = length - MIN_LONG_BYTES; window >= 0 && fewest > 2; window--) {
    const firstGramEnd = start + window + LONG.width - 1;
    const total = (commonness[firstGramEnd] as number) + (commonness[firstGramEnd + LONG.stride - 1] as number);
    if (total >= fewest) continue;
    rarest = window;
    fewest = total;
  }
  return rarest;
}
