import { type Dialect, toRecord, unwrap } from './dialect.js';
import type { LogRecord } from './record.js';

/** Up to `count` of the records on each side of one, in the order of the log. */
export interface Context {
  before(count: number): LogRecord[];
  after(count: number): LogRecord[];
}

export const NO_CONTEXT: Context = { before: () => [], after: () => [] };

/** How many bytes are kept on each side of a line. */
export interface Reach {
  before: number;
  after: number;
}

export const REACH = {
  error: { before: 1024, after: 4096 },
  /** `go test -v` prints a test's output before its verdict, and other runners print much before the reason. */
  test: { before: 16_384, after: 32_768 },
  tail: { before: 16_384, after: 0 },
} satisfies Record<string, Reach>;

const LF = 0x0a;

/** A line in a buffer of whole lines. */
export interface Place {
  start: number;
  end: number;
  line: number;
}

/** A copy of the lines around a place, outside the heap. Few contexts are ever looked at, so they are decoded on demand. */
export class CopiedContext implements Context {
  private readonly bytes: Buffer;
  private readonly place: Place;

  constructor(
    lines: Buffer,
    { start, end, line }: Place,
    reach: Reach,
    private readonly dialect: Dialect,
  ) {
    const from = nextLineStart(lines, start - reach.before);
    const kept = lines.subarray(from, end + 1 + reach.after);
    this.bytes = Buffer.allocUnsafeSlow(kept.length);
    this.bytes.set(kept);
    this.place = { start: start - from, end: end - from, line };
  }

  before(count: number): LogRecord[] {
    const records: LogRecord[] = [];
    for (let { start } = this.place; start > 0 && records.length < count;) {
      const end = start - 1;
      start = end === 0 ? 0 : this.bytes.lastIndexOf(LF, end - 1) + 1;
      records.push(this.decode(start, end, -1 - records.length));
    }
    return records.reverse();
  }

  after(count: number): LogRecord[] {
    const records: LogRecord[] = [];
    for (let { end } = this.place; records.length < count;) {
      const start = end + 1;
      end = this.bytes.indexOf(LF, start);
      if (end < 0) break;
      records.push(this.decode(start, end, 1 + records.length));
    }
    return records;
  }

  private decode(start: number, end: number, distance: number): LogRecord {
    return toRecord(unwrap(this.bytes.toString('utf8', start, end), this.dialect), this.place.line + distance);
  }
}

export function contextAmong(records: LogRecord[], index: number): Context {
  return {
    before: (count) => records.slice(Math.max(0, index - count), index),
    after: (count) => records.slice(index + 1, index + 1 + count),
  };
}

/** The first start of a line at or after a position, or else the end. */
export function nextLineStart(lines: Buffer, position: number): number {
  return position <= 0 ? 0 : lines.indexOf(LF, position - 1) + 1 || lines.length;
}
