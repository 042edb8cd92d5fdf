import { bitAt, FOLD, type GramIndex, hash, hashAt, indexGrams, LONG, type Probe, SHORT } from './gram-index.js';

const LOWER_CASE = new Uint8Array(256).map((_, byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte));

interface Search {
  view: DataView;
  from: number;
  to: number;
  /** Collects every literal. Without it, the search stops at the first. */
  ids: number[] | null;
}

/** Finds any of thousands of one-line literals, whatever their ASCII case, at a speed that barely depends on their number. */
export class LiteralFinder {
  private readonly index: GramIndex;
  private scratch = Buffer.allocUnsafeSlow(1024);
  private scratchView = toDataView(this.scratch);

  constructor(literals: readonly string[]) {
    this.index = indexGrams(literals);
  }

  /** The position of a byte in the next literal between `from` and `to`, or -1. */
  next(view: DataView, from: number, to: number): number {
    return this.scan({ view, from, to, ids: null });
  }

  /** The positions, in the constructor's list, of the literals in this text. */
  idsIn(text: string): number[] {
    if (text.length * 3 > this.scratch.length) {
      this.scratch = Buffer.allocUnsafeSlow(text.length * 3);
      this.scratchView = toDataView(this.scratch);
    }
    const ids: number[] = [];
    this.scan({ view: this.scratchView, from: 0, to: this.scratch.write(text), ids });
    return ids;
  }

  private scan(search: Search): number {
    const { view, from, to } = search;
    const { filter, shift } = this.index;
    let at = from;
    for (const last = to - LONG.width; at <= last; at += LONG.stride) {
      at = skipClean(view, at, last, filter, shift);
      if (at > last) break;
      if (this.probe(search, at, LONG) || this.probe(search, at, SHORT)) return at;
      if (this.probe(search, at + SHORT.stride, SHORT)) return at + SHORT.stride;
    }
    for (; at <= to - SHORT.width; at += SHORT.stride) if (this.probe(search, at, SHORT)) return at;
    return -1;
  }

  private probe(search: Search, at: number, kind: Probe): boolean {
    const slot = hashAt(search.view, at, kind) >>> this.index.shift;
    return bitAt(this.index.filter, slot) !== 0 && this.verify(search, at, slot);
  }

  private verify({ view, from, to, ids }: Search, at: number, slot: number): boolean {
    const { first, next, literal, offset, head } = this.index;
    for (let gram = first[slot >>> 5] as number; gram !== 0; gram = next[gram] as number) {
      const position = at - (offset[gram] as number);
      if (position < from || (view.getInt32(position, true) | FOLD) !== head[gram]) continue;
      const id = literal[gram] as number;
      if (!this.standsAt(id, view, position, to)) continue;
      if (!ids) return true;
      if (!ids.includes(id)) ids.push(id);
    }
    return false;
  }

  private standsAt(id: number, view: DataView, position: number, to: number): boolean {
    const { bytes, starts } = this.index;
    const start = starts[id] as number;
    const length = (starts[id + 1] as number) - start - 1;
    if (position + length > to) return false;
    let index = 0;
    // Most matches have the literal's own case.
    while (index + 4 <= length && view.getInt32(position + index, true) === bytes.getInt32(start + index, true))
      index += 4;
    for (; index < length; index++) {
      if (LOWER_CASE[view.getUint8(position + index)] !== LOWER_CASE[bytes.getUint8(start + index)]) return false;
    }
    return true;
  }
}

export function toDataView(bytes: Uint8Array): DataView {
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
