import { type LiteralFinder, viewOf } from '../match/literal-finder.js';
import { BLOCK_BYTES, BlockCutter } from './blocks.js';
import {
  BYTES_PER_CONTEXT_LINE,
  type Context,
  CONTEXT_LINES,
  contextAmong,
  CopiedContext,
  type Place,
  startOfLinesBefore,
  TAIL_LINES,
} from './context.js';
import { type Dialect, dialectOf, recordOf, unwrap } from './dialect.js';
import { splitFlattened } from './flattened.js';
import type { LogRecord } from './record.js';

const CARRIED_BYTES = (TAIL_LINES + CONTEXT_LINES) * BYTES_PER_CONTEXT_LINE;
const DIALECT_SAMPLE_BYTES = 2 ** 14;
const LF = 0x0a;

/** Copies a record's neighbours out of the reader's buffer. Valid until the visitor's next `settle`. */
export type ContextReader = (linesBefore: number) => Context;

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
  private readonly window = Buffer.allocUnsafeSlow(BLOCK_BYTES + CARRIED_BYTES + 1);
  private readonly view = viewOf(this.window);
  /** The used part of the window: lines kept as context, then from `position` the lines yet to be read. */
  private lines = this.window.subarray(0, 0);
  private position = 0;
  private line = 1;
  private dialect: Dialect = { quoted: false, columns: false };

  constructor(
    private readonly triggers: LiteralFinder,
    private readonly visitor: RecordVisitor,
  ) {}

  write(chunk: Uint8Array): void {
    this.cutter.write(chunk);
  }

  /** Reads what is left, and returns the last lines of the log. */
  end(): Context {
    this.cutter.end();
    const { lines, dialect } = this;
    this.readUpTo(lines.length);
    return new CopiedContext(lines, { start: lines.length, end: lines.length, line: this.line }, TAIL_LINES, dialect);
  }

  /** The last lines of a block wait for the next one, which holds their context. */
  private take(block: Buffer): void {
    if (this.line === 1 && this.lines.length === 0)
      this.dialect = dialectOf(block.toString('utf8', 0, DIALECT_SAMPLE_BYTES));
    this.window.set(block, this.lines.length);
    const lines = (this.lines = this.window.subarray(0, this.lines.length + block.length));
    const whole = lines.at(-1) === LF;
    this.readUpTo(whole ? startOfLinesBefore(lines, lines.length, CONTEXT_LINES) : lines.length);

    const kept = whole ? startOfLinesBefore(lines, this.position, TAIL_LINES) : this.position;
    this.window.copyWithin(0, kept, lines.length);
    this.lines = this.window.subarray(0, lines.length - kept);
    this.position -= kept;
  }

  private readUpTo(limit: number): void {
    const { lines, visitor } = this;
    let trigger = -1;
    while (this.position < limit) {
      const start = this.position;
      const lineFeed = lines.indexOf(LF, start);
      const end = lineFeed < 0 ? lines.length : lineFeed;
      if (trigger < start) trigger = this.triggers.next(this.view, start, limit);
      if (trigger < 0) trigger = limit;
      if (trigger < end || visitor.wants(this.line)) this.readLine({ start, end, line: this.line });
      this.position = lineFeed < 0 ? end : end + 1;
      if (lineFeed >= 0) this.line++;
    }
    visitor.settle();
  }

  private readLine(place: Place): void {
    const { lines, dialect, visitor } = this;
    const text = unwrap(lines.toString('utf8', place.start, place.end), dialect);
    const pieces = splitFlattened(text);
    if (pieces.length === 1) {
      visitor.visit(recordOf(text, place.line), (before) => new CopiedContext(lines, place, before, dialect));
      return;
    }
    const records = pieces.map((piece) => recordOf(detached(piece), place.line));
    records.forEach((record, index) => visitor.visit(record, (before) => contextAmong(records, index, before)));
  }
}

/** V8 makes a substring point into its parent, so a piece that is kept would keep a megabyte with it. */
function detached(piece: string): string {
  return ` ${piece}`.slice(1);
}
