// Looking up a global in a hot loop is slow inside a sandbox such as Jest's.
const { imul } = Math;

/** Probes are `stride` bytes apart and `width` wide. A literal shorter than their sum, less one, could fall between. */
export const LONG = { width: 8, stride: 4 };
export const SHORT = { width: 4, stride: 2 };
export const MIN_LITERAL_BYTES = SHORT.width + SHORT.stride - 1;

/** Folds the case of four letters at once. It confuses some punctuation too, which verification sorts out. */
export const FOLD = 0x20202020;
/** Keeps the table sparse enough that under one probe in a hundred passes it by chance. */
const SLOTS_PER_LITERAL = 512;
const [MIN_TABLE_BITS, MAX_TABLE_BITS] = [14, 22];
const NON_ASCII = /[\u0080-\uffff]/;

/** A literal that holds some gram. Positions are in `GramIndex.bytes`. */
export interface Candidate {
  id: number;
  start: number;
  length: number;
  /** Of the gram, from the literal's start. */
  offset: number;
  /** The next one with a gram in the same slot. */
  next: Candidate | undefined;
  /** How many there are from this one on. */
  rank: number;
}

export interface GramIndex {
  /** The literals, one after the other. */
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
  const slotAt = (at: number, probe: typeof LONG): number =>
    hash(view.getInt32(at, true) | FOLD, probe === LONG ? view.getInt32(at + 4, true) | FOLD : 0) >>> index.shift;

  let start = 0;
  literals.forEach((literal, id) => {
    const length = NON_ASCII.test(literal) ? Buffer.byteLength(literal) : literal.length;
    if (length < MIN_LITERAL_BYTES) throw new RangeError(`"${literal}" is too short to search for`);
    const probe = length >= LONG.width + LONG.stride - 1 ? LONG : SHORT;
    const windows = length - (probe.width + probe.stride - 1) + 1;
    const window = leastSharedWindow(
      windows,
      (offset) => index.candidates.get(slotAt(start + offset, probe))?.rank ?? 0,
    );
    for (let offset = window; offset < window + probe.stride; offset++) {
      const slot = slotAt(start + offset, probe);
      const next = index.candidates.get(slot);
      index.filter[slot >>> 5] = (index.filter[slot >>> 5] as number) | (1 << slot);
      index.candidates.set(slot, { id, start, length, offset, next, rank: (next?.rank ?? 0) + 1 });
    }
    start += length;
  });
  return index;
}

/**
 * Messages start alike ("error creating ") and end alike (" not found"), and what they share is common in logs too. So
 * the search starts in the middle, and goes on only while other literals already use that place.
 */
function leastSharedWindow(windows: number, sharersAt: (offset: number) => number): number {
  let best = 0;
  let fewest = Infinity;
  for (let tried = 0; tried < windows && fewest > 0; tried++) {
    const window = ((windows >> 1) + tried) % windows;
    const sharers = sharersAt(window);
    if (sharers >= fewest) continue;
    best = window;
    fewest = sharers;
  }
  return best;
}
