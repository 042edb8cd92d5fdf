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

/** A copy of the lines around a place. Few contexts are ever looked at, so they are split only on demand. */
export class CopiedContext implements Context {
  /** Latin-1 is the cheapest way to hold bytes in a string. */
  private readonly bytesBefore: string;
  private readonly bytesAfter: string;
  private readonly line: number;

  constructor(
    lines: Buffer,
    { start, end, line }: Place,
    reach: Reach,
    private readonly dialect: Dialect,
  ) {
    this.bytesBefore = lines.toString('latin1', nextLineStart(lines, start - reach.before), start);
    this.bytesAfter = lines.toString('latin1', end + 1, end + 1 + reach.after);
    this.line = line;
  }

  before(count: number): LogRecord[] {
    const lines = this.bytesBefore.split('\n').slice(-count - 1, -1);
    return this.decode(lines, this.line - lines.length);
  }

  after(count: number): LogRecord[] {
    return this.decode(this.bytesAfter.split('\n', count + 1).slice(0, -1), this.line + 1);
  }

  private decode(lines: string[], firstLine: number): LogRecord[] {
    return lines.map((bytes, index) =>
      toRecord(unwrap(Buffer.from(bytes, 'latin1').toString(), this.dialect), firstLine + index),
    );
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
