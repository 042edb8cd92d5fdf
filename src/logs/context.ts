import { type Dialect, recordOf, unwrap } from './dialect.js';
import type { LogRecord } from './record.js';

/** The records around one, in the order of the log. */
export interface Context {
  readonly before: LogRecord[];
  readonly after: LogRecord[];
}

export const NO_CONTEXT: Context = { before: [], after: [] };

/** How many lines are kept on each side of an error, and before the end of a phase. */
export const CONTEXT_LINES = 12;
export const TAIL_LINES = 40;
/** Bounds the memory that a context takes, whatever the length of its lines. */
export const BYTES_PER_CONTEXT_LINE = 1024;

const LF = 0x0a;

/** A line in a buffer of whole lines. */
export interface Place {
  start: number;
  end: number;
  line: number;
}

/** A copy of the lines around a place. Few contexts are ever looked at, so they are split only on demand. */
export class CopiedContext implements Context {
  private readonly textBefore: string;
  private readonly textAfter: string;
  private readonly line: number;

  constructor(
    lines: Buffer,
    { start, end, line }: Place,
    linesBefore: number,
    private readonly dialect: Dialect,
  ) {
    this.textBefore = lines.toString('latin1', startOfLinesBefore(lines, start, linesBefore), start);
    this.textAfter = lines.toString('latin1', end + 1, endOfLinesAfter(lines, end + 1, CONTEXT_LINES));
    this.line = line;
  }

  get before(): LogRecord[] {
    const texts = linesOf(this.textBefore);
    return this.recordsOf(texts, this.line - texts.length);
  }

  get after(): LogRecord[] {
    return this.recordsOf(linesOf(this.textAfter), this.line + 1);
  }

  private recordsOf(texts: string[], firstLine: number): LogRecord[] {
    return texts.map((text, index) => recordOf(unwrap(text, this.dialect), firstLine + index));
  }
}

export function contextAmong(records: LogRecord[], index: number, linesBefore: number): Context {
  return {
    before: records.slice(Math.max(0, index - linesBefore), index),
    after: records.slice(index + 1, index + 1 + CONTEXT_LINES),
  };
}

/** Goes back by whole lines from the start of one. */
export function startOfLinesBefore(lines: Buffer, lineStart: number, count: number): number {
  const furthest = lineStart - count * BYTES_PER_CONTEXT_LINE;
  let start = lineStart;
  for (let left = count; left > 0 && start > 0; left--) {
    const previous = start < 2 ? 0 : lines.lastIndexOf(LF, start - 2) + 1;
    if (previous < furthest) break;
    start = previous;
  }
  return start;
}

function endOfLinesAfter(lines: Buffer, lineStart: number, count: number): number {
  const furthest = lineStart + count * BYTES_PER_CONTEXT_LINE;
  let end = lineStart;
  for (let left = count; left > 0; left--) {
    const next = lines.indexOf(LF, end) + 1;
    if (next === 0 || next > furthest) break;
    end = next;
  }
  return end;
}

/** Latin-1 is the cheapest way to hold bytes in a string. */
function linesOf(copy: string): string[] {
  return Buffer.from(copy, 'latin1').toString().split('\n').slice(0, -1);
}
