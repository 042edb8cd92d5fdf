/** Probes are two bytes apart and four wide, so a shorter literal could fall between them. */
export const MIN_LITERAL_BYTES = 5;

// Looking up a global in the hot loop is slow inside a sandbox such as Jest's.
const { imul } = Math;

const LONG = { width: 8, stride: 4 };
const SHORT = { width: 4, stride: 2 };
type Probe = typeof LONG;

/** Folds the case of four letters at once. It confuses some punctuation too, which verification sorts out. */
const FOLD = 0x20202020;
const LOWER_CASE = Uint8Array.from({ length: 256 }, (_, byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte));
/** Keeps the table sparse enough that under one probe in a hundred passes it by chance. */
const SLOTS_PER_LITERAL = 512;
const [MIN_TABLE_BITS, MAX_TABLE_BITS] = [14, 22];

/** A literal that holds some gram, `offset` bytes from its start. */
interface Candidate {
  id: number;
  literal: Buffer;
  offset: number;
}

/**
 * Finds any of thousands of literals, whatever their ASCII case, at a speed that barely depends on their number.
 *
 * Any 11 bytes of text hold an 8-byte gram that starts at a multiple of four. So it is enough to index the four grams of
 * one such window in each literal, and to probe every fourth byte. Shorter literals do the same with 4-byte grams.
 */
export class LiteralFinder {
  private readonly shift: number;
  /** One bit for each slot, small enough to stay in the processor's cache. */
  private readonly filter: Int32Array;
  private readonly candidates = new Map<number, Candidate[]>();
  private scratch = Buffer.allocUnsafeSlow(1024);
  private scratchView = viewOf(this.scratch);
  private viewed: Uint8Array = this.scratch;
  private view = this.scratchView;

  constructor(literals: readonly string[]) {
    const wanted = Math.ceil(Math.log2(literals.length * SLOTS_PER_LITERAL + 1));
    const bits = Math.min(Math.max(wanted, MIN_TABLE_BITS), MAX_TABLE_BITS);
    this.shift = 32 - bits;
    this.filter = new Int32Array(2 ** bits / 32);

    const indexed = literals.map((text) => this.gramsOf(text));
    const uses = new Uint16Array(2 ** bits);
    for (const { slots } of indexed) for (const slot of slots) uses[slot] = (uses[slot] ?? 0) + 1;
    indexed.forEach(({ literal, probe, slots }, id) => {
      const window = rarestWindow(slots, probe, uses);
      slots.slice(window, window + probe.stride).forEach((slot, index) => {
        this.filter[slot >>> 5] = (this.filter[slot >>> 5] ?? 0) | (1 << slot);
        this.candidates.set(slot, [...(this.candidates.get(slot) ?? []), { id, literal, offset: window + index }]);
      });
    });
  }

  /** The position of a byte in the next literal from `from`, or -1. */
  next(bytes: Uint8Array, from: number, to: number): number {
    if (bytes !== this.viewed) [this.viewed, this.view] = [bytes, viewOf(bytes)];
    return this.scan(this.view, from, to, null);
  }

  /** The positions, in the constructor's list, of the literals in this text. */
  idsIn(text: string): number[] {
    if (text.length * 3 > this.scratch.length) {
      this.scratch = Buffer.allocUnsafeSlow(text.length * 3);
      this.scratchView = viewOf(this.scratch);
    }
    const ids: number[] = [];
    this.scan(this.scratchView, 0, this.scratch.write(text), ids);
    return ids;
  }

  /** Collects every literal into `ids`, or without it stops at the first. */
  private scan(view: DataView, from: number, to: number, ids: number[] | null): number {
    const { filter, shift } = this;
    let at = from;
    for (const last = to - LONG.width; at <= last; at += LONG.stride) {
      at = skipClean(view, at, last, filter, shift);
      if (at > last) break;
      const long = hash(view.getInt32(at, true) | FOLD, view.getInt32(at + 4, true) | FOLD) >>> shift;
      if (this.verify(long, view, at, from, to, ids) || this.verifyShort(view, at, from, to, ids)) return at;
      if (this.verifyShort(view, at + SHORT.stride, from, to, ids)) return at + SHORT.stride;
    }
    for (; at <= to - SHORT.width; at += SHORT.stride) if (this.verifyShort(view, at, from, to, ids)) return at;
    return -1;
  }

  private verifyShort(view: DataView, at: number, from: number, to: number, ids: number[] | null): boolean {
    return this.verify(hash(view.getInt32(at, true) | FOLD, 0) >>> this.shift, view, at, from, to, ids);
  }

  private verify(slot: number, view: DataView, at: number, from: number, to: number, ids: number[] | null): boolean {
    if (bitAt(this.filter, slot) === 0) return false;
    for (const { id, literal, offset } of this.candidates.get(slot) ?? []) {
      const start = at - offset;
      if (start < from || start + literal.length > to || !standsAt(view, start, literal)) continue;
      if (!ids) return true;
      if (!ids.includes(id)) ids.push(id);
    }
    return false;
  }

  /** The table slot of the gram at each offset of a literal. */
  private gramsOf(text: string): { literal: Buffer; probe: Probe; slots: number[] } {
    const literal = Buffer.from(text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()));
    if (literal.length < MIN_LITERAL_BYTES) throw new RangeError(`"${text}" is too short to search for`);
    const probe = literal.length >= LONG.width + LONG.stride - 1 ? LONG : SHORT;
    const view = viewOf(literal);
    const slots: number[] = [];
    for (let at = 0; at + probe.width <= literal.length; at++) {
      const high = probe === LONG ? view.getInt32(at + 4, true) | FOLD : 0;
      slots.push(hash(view.getInt32(at, true) | FOLD, high) >>> this.shift);
    }
    return { literal, probe, slots };
  }
}

/** The first position up to `last` at which a probe passes the filter. Nearly all time is spent in this loop. */
function skipClean(view: DataView, from: number, last: number, filter: Int32Array, shift: number): number {
  let at = from;
  for (let low = view.getInt32(at, true) | FOLD; at <= last; at += 4) {
    const high = view.getInt32(at + 4, true) | FOLD;
    const long = bitAt(filter, hash(low, high) >>> shift);
    const short = bitAt(filter, hash(low, 0) >>> shift);
    const between = bitAt(filter, hash((low >>> 16) | (high << 16), 0) >>> shift);
    if ((long | short | between) !== 0) break;
    low = high;
  }
  return at;
}

function bitAt(filter: Int32Array, slot: number): number {
  return ((filter[slot >>> 5] as number) >>> slot) & 1;
}

function hash(low: number, high: number): number {
  return (imul(low, 0x9e3779b1) + imul(high, 0x85ebca6b)) | 0;
}

/** What many messages share, such as "error creating ", is common in logs too. */
function rarestWindow(slots: number[], { stride }: Probe, uses: Uint16Array): number {
  let [rarest, fewest] = [0, Infinity];
  for (let window = 0; window + stride <= slots.length; window++) {
    let total = 0;
    for (let gram = window; gram < window + stride; gram++) total += uses[slots[gram] ?? 0] ?? 0;
    if (total <= fewest) [rarest, fewest] = [window, total];
  }
  return rarest;
}

function standsAt(view: DataView, start: number, literal: Uint8Array): boolean {
  for (let index = 0; index < literal.length; index++) {
    if (LOWER_CASE[view.getUint8(start + index)] !== literal[index]) return false;
  }
  return true;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
