import { type Candidate, FOLD, type GramIndex, hash, indexGrams, LONG, SHORT } from './gram-index.js';

const LOWER_CASE = new Uint8Array(256).map((_, byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte));

/** Finds any of thousands of literals, whatever their ASCII case, at a speed that barely depends on their number. */
export class LiteralFinder {
  private readonly index: GramIndex;
  private scratch = Buffer.allocUnsafeSlow(1024);
  private scratchView = viewOf(this.scratch);

  constructor(literals: readonly string[]) {
    this.index = indexGrams(literals);
  }

  /** The position of a byte in the next literal between `from` and `to`, or -1. */
  next(view: DataView, from: number, to: number): number {
    return this.scan(view, from, to, null);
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
    const { filter, shift } = this.index;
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
    return this.verify(hash(view.getInt32(at, true) | FOLD, 0) >>> this.index.shift, view, at, from, to, ids);
  }

  private verify(slot: number, view: DataView, at: number, from: number, to: number, ids: number[] | null): boolean {
    const { filter, candidates, bytes } = this.index;
    if (bitAt(filter, slot) === 0) return false;
    for (let candidate = candidates.get(slot); candidate; candidate = candidate.next) {
      const start = at - candidate.offset;
      if (start < from || start + candidate.length > to || !standsAt(view, start, bytes, candidate)) continue;
      if (!ids) return true;
      if (!ids.includes(candidate.id)) ids.push(candidate.id);
    }
    return false;
  }
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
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

function standsAt(view: DataView, position: number, literals: Uint8Array, { start, length }: Candidate): boolean {
  for (let index = 0; index < length; index++) {
    if (LOWER_CASE[view.getUint8(position + index)] !== LOWER_CASE[literals[start + index] as number]) return false;
  }
  return true;
}
