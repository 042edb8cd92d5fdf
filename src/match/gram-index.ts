// Looking up a global in a hot loop is slow inside a sandbox such as Jest's.
const { imul } = Math;

/** Probes are `stride` bytes apart and `width` wide. A literal shorter than their sum, less one, could fall between. */
export const LONG = { width: 8, stride: 4 };
export const SHORT = { width: 4, stride: 2 };
export type Probe = typeof LONG;
export const MIN_LITERAL_BYTES = SHORT.width + SHORT.stride - 1;

/** Folds the case of four letters at once. It confuses some punctuation too, which verification sorts out. */
export const FOLD = 0x20202020;
/** Keeps the table sparse enough that under one probe in a hundred passes it by chance. */
const SLOTS_PER_LITERAL = 512;
const [MIN_TABLE_BITS, MAX_TABLE_BITS] = [14, 22];
/** Up to this many literals are known by their middles. Looking for rarer parts would cost more than it saves. */
const FEW_LITERALS = 1000;
const COUNT_BITS = 18;
const LF = 0x0a;

/** Typed arrays rather than objects, since the scanner reads it for every few bytes of a log. */
export interface GramIndex {
  /** The literals, each followed by a line feed, and where each starts. */
  bytes: DataView;
  starts: Int32Array;
  /** A gram's slot is its hash shifted right by this. */
  shift: number;
  /** One bit for each slot, small enough to stay in the processor's cache. */
  filter: Int32Array;
  /** Chains of indexed grams, numbered from 1: the first for each word of the filter, and the next for each gram. */
  first: Int32Array;
  next: Int32Array;
  /** For each gram, its literal and its distance from that literal's start. */
  literal: Int32Array;
  offset: Int32Array;
  /** That literal's first four bytes, folded. They rule out most of a long chain without a look at the literals. */
  head: Int32Array;
}

/** Of a gram's two halves, folded. A short gram has only the low one. */
export function hash(low: number, high: number): number {
  return (imul(low, 0x9e3779b1) + imul(high, 0x85ebca6b)) | 0;
}

export function bitAt(filter: Int32Array, slot: number): number {
  return ((filter[slot >>> 5] as number) >>> slot) & 1;
}

/**
 * Any 11 bytes of text hold an 8-byte gram that starts at a multiple of four. So it is enough to index the four grams of
 * one such window in each literal, and to probe every fourth byte. Shorter literals do the same with 4-byte grams.
 */
export function indexGrams(literals: readonly string[]): GramIndex {
  const bytes = Buffer.from(`${literals.join('\n')}\n`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const index = emptyIndex(literals, view);
  const { starts, filter, first, next, literal, offset, head, shift } = index;
  const commonness = literals.length > FEW_LITERALS ? commonnessOfGrams(view) : null;
  for (let id = 0, gram = 1; id < literals.length; id++) {
    const start = starts[id] as number;
    const length = bytes.indexOf(LF, start) - start;
    if (length < MIN_LITERAL_BYTES) throw new RangeError(`"${literals[id] ?? ''}" is too short to search for`);
    starts[id + 1] = start + length + 1;

    const probe = length >= LONG.width + LONG.stride - 1 ? LONG : SHORT;
    const windows = length - probe.width - probe.stride + 2;
    const window = commonness && probe === LONG ? rarestWindow(commonness, start, windows) : windows >> 1;
    const firstBytes = view.getInt32(start, true) | FOLD;
    for (let at = window; at < window + probe.stride; at++, gram++) {
      const slot = hashAt(view, start + at, probe) >>> shift;
      filter[slot >>> 5] = (filter[slot >>> 5] as number) | (1 << slot);
      next[gram] = first[slot >>> 5] as number;
      first[slot >>> 5] = gram;
      literal[gram] = id;
      offset[gram] = at;
      head[gram] = firstBytes;
    }
  }
  return index;
}

export function hashAt(view: DataView, at: number, probe: Probe): number {
  return hash(view.getInt32(at, true) | FOLD, probe === LONG ? view.getInt32(at + 4, true) | FOLD : 0);
}

function emptyIndex(literals: readonly string[], bytes: DataView): GramIndex {
  const wanted = Math.ceil(Math.log2(literals.length * SLOTS_PER_LITERAL + 1));
  const bits = Math.min(Math.max(wanted, MIN_TABLE_BITS), MAX_TABLE_BITS);
  const perWord = (): Int32Array => new Int32Array(2 ** bits / 32);
  const perGram = (): Int32Array => new Int32Array(literals.length * LONG.stride + 1);
  return {
    bytes,
    starts: new Int32Array(literals.length + 1),
    shift: 32 - bits,
    filter: perWord(),
    first: perWord(),
    next: perGram(),
    literal: perGram(),
    offset: perGram(),
    head: perGram(),
  };
}

/** For each position, about how often the long gram there stands in all the literals. */
function commonnessOfGrams(view: DataView): Int32Array {
  const grams = new Int32Array(view.byteLength - LONG.width + 1);
  const counts = new Int32Array(2 ** COUNT_BITS);
  for (let at = 0; at < grams.length; at++) {
    const gram = (grams[at] = hashAt(view, at, LONG) >>> (32 - COUNT_BITS));
    counts[gram] = (counts[gram] as number) + 1;
  }
  for (let at = 0; at < grams.length; at++) grams[at] = counts[grams[at] as number] as number;
  return grams;
}

/** What many messages share, such as "error creating ", is common in logs too. */
function rarestWindow(commonness: Int32Array, start: number, windows: number): number {
  let rarest = 0;
  let fewest = Infinity;
  for (let window = 0; window < windows; window++) {
    let sharers = 0;
    for (let gram = 0; gram < LONG.stride; gram++) sharers += commonness[start + window + gram] as number;
    if (sharers > fewest) continue;
    rarest = window;
    fewest = sharers;
  }
  return rarest;
}
