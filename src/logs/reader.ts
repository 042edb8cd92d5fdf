import type { LiteralFinder } from '../match/literal-finder.js';
import { BLOCK_BYTES, BlockCutter } from './blocks.js';
import { type Dialect, dialectOf, recordOf, unwrap } from './dialect.js';
import { splitFlattened } from './flattened.js';
import type { LogRecord } from './record.js';

export const CONTEXT_LINES = 12;
const CONTEXT_BYTES = 2 ** 16;
const MAX_CONTEXT_LINE_BYTES = 2048;
const DIALECT_SAMPLE_BYTES = 2 ** 14;
const LF = 0x0a;

export interface Context {
  before: LogRecord[];
  after: LogRecord[];
}

/** Decodes a record's neighbours. Valid until the visitor's next `settle`. */
export type ContextReader = () => Context;

export interface RecordVisitor {
  /** Whether to be shown this line even if it holds no trigger. */
  wants(line: number): boolean;
  visit(record: LogRecord, context: ContextReader): void;
  /** The bytes are about to be overwritten: the last chance to read contexts. */
  settle(): void;
}

/** Shows a visitor the records that hold a trigger. The other lines are counted but never decoded. */
export class RecordReader {
  private readonly cutter = new BlockCutter((block) => this.take(block));
  /** Lines already read, kept as context; then from `position`, lines to read; then lines held back as context. */
  private readonly window = Buffer.allocUnsafeSlow(BLOCK_BYTES + 2 * CONTEXT_BYTES + 1);
  private lines = this.window.subarray(0, 0);
  private position = 0;
  private line = 1;
  private dialect: Dialect | undefined;

  constructor(
    private readonly triggers: LiteralFinder,
    private readonly visitor: RecordVisitor,
  ) {}

  write(chunk: Uint8Array): void {
    this.cutter.write(chunk);
  }

  /** Reads what is left, and returns the number of lines. */
  end(): number {
    this.cutter.end();
    this.readUpTo(this.lines.length);
    return this.line - 1;
  }

  private take(block: Buffer): void {
    this.dialect ??= dialectOf(block.toString('utf8', 0, DIALECT_SAMPLE_BYTES));
    this.window.set(block, this.lines.length);
    this.lines = this.window.subarray(0, this.lines.length + block.length);
    const whole = this.lines.at(-1) === LF;
    this.readUpTo(whole ? Math.max(this.position, this.contextStart(this.lines.length)) : this.lines.length);

    const kept = whole ? this.contextStart(this.position) : this.position;
    this.window.copyWithin(0, kept, this.lines.length);
    this.lines = this.window.subarray(0, this.lines.length - kept);
    this.position -= kept;
  }

  private readUpTo(limit: number): void {
    const { lines, visitor } = this;
    let trigger = -1;
    while (this.position < limit) {
      const start = this.position;
      const lineFeed = lines.indexOf(LF, start);
      const end = lineFeed < 0 ? lines.length : lineFeed;
      if (trigger < start) trigger = this.triggers.next(lines, start, limit);
      if (trigger < 0) trigger = limit;
      if (trigger < end || visitor.wants(this.line)) this.readLine(start, end);
      this.position = lineFeed < 0 ? end : end + 1;
      if (lineFeed >= 0) this.line++;
    }
    visitor.settle();
  }

  private readLine(start: number, end: number): void {
    const { line } = this;
    const records = splitFlattened(this.textAt(start, end)).map((piece) => recordOf(piece, line));
    records.forEach((record, index) => {
      this.visitor.visit(record, () =>
        records.length === 1 ? this.contextOfLine(start, end, line) : contextAmong(records, index),
      );
    });
  }

  private contextOfLine(start: number, end: number, line: number): Context {
    const context: Context = { before: [], after: [] };
    for (let next = start; next > 0 && context.before.length < CONTEXT_LINES;) {
      const previous = this.lineStartBefore(next);
      context.before.unshift(this.neighbour(previous, next - 1, line - context.before.length - 1));
      next = previous;
    }
    for (let from = end + 1; context.after.length < CONTEXT_LINES;) {
      const to = this.lines.indexOf(LF, from);
      if (to < 0) break;
      context.after.push(this.neighbour(from, to, line + context.after.length + 1));
      from = to + 1;
    }
    return context;
  }

  /** A long neighbour loses its last word too, which could be half of a secret. */
  private neighbour(start: number, end: number, line: number): LogRecord {
    const text = this.textAt(start, Math.min(end, start + MAX_CONTEXT_LINE_BYTES));
    const long = end - start > MAX_CONTEXT_LINE_BYTES;
    return recordOf(long ? `${text.slice(0, text.lastIndexOf(' ') + 1)}…` : text, line);
  }

  private textAt(start: number, end: number): string {
    const text = this.lines.toString('utf8', start, end);
    return this.dialect ? unwrap(text, this.dialect) : text;
  }

  /** The start of the lines that serve as context for the one that starts at `position`. */
  private contextStart(position: number): number {
    let start = position;
    for (let count = 0; count < CONTEXT_LINES && start > 0; count++) {
      const previous = this.lineStartBefore(start);
      if (position - previous > CONTEXT_BYTES) break;
      start = previous;
    }
    return start;
  }

  private lineStartBefore(lineStart: number): number {
    return lineStart < 2 ? 0 : this.lines.lastIndexOf(LF, lineStart - 2) + 1;
  }
}

function contextAmong(records: LogRecord[], index: number): Context {
  return {
    before: records.slice(Math.max(0, index - CONTEXT_LINES), index),
    after: records.slice(index + 1, index + 1 + CONTEXT_LINES),
  };
}
