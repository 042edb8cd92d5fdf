import { type LiteralFinder, toDataView } from '../match/literal-finder.js';
import { BATCH_BYTES, BatchCutter } from './batches.js';
import { type Context, contextAmong, CopiedContext, nextLineStart, type Place, REACH, type Reach } from './context.js';
import { detectDialect, PLAIN, toRecord, unfold, unwrap } from './dialect.js';
import { splitFlattened } from './flattened.js';
import type { LogRecord } from './record.js';

const CARRIED = REACH.test;
/** The longer that lines wait, the more of them turn out to need no reading. */
const WINDOW_BYTES = 24 * BATCH_BYTES;
const DIALECT_SAMPLE_BYTES = 2 ** 14;
const LF = 0x0a;

/** Copies a record's neighbours out of the reader's buffer. Valid until the visitor's next `settle`. */
export type ContextReader = (reach: Reach) => Context;

export interface RecordVisitor {
  /** Whether to be shown this line even if it holds no trigger. */
  wants(line: number): boolean;
  visit(record: LogRecord, context: ContextReader): void;
  /** The bytes are about to be overwritten: the last chance to read contexts. */
  settle(): void;
}

/** Shows a visitor the records that hold a trigger. The other lines are counted but never decoded. */
export class RecordReader {
  private readonly cutter = new BatchCutter((batch) => this.take(batch));
  private window = Buffer.alloc(0);
  /** The used part of the window: lines kept as context, then from `position` the lines yet to be read. */
  private lines = this.window.subarray(0, 0);
  private position = 0;
  private line = 1;
  private dialect = PLAIN;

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
    this.visitor.settle();
    return new CopiedContext(lines, { start: lines.length, end: lines.length, line: this.line }, REACH.tail, dialect);
  }

  /** The last lines of a batch wait for the next one, which holds their context. */
  private take(batch: Buffer): void {
    const isFirst = this.window.length === 0;
    if (isFirst) this.dialect = detectDialect(batch.toString('utf8', 0, DIALECT_SAMPLE_BYTES));
    if (this.dialect.folded) unfold(batch);
    if (this.lines.length + batch.length > this.window.length) this.makeRoom(isFirst ? batch.length : WINDOW_BYTES);
    this.window.set(batch, this.lines.length);
    const lines = (this.lines = this.window.subarray(0, this.lines.length + batch.length));
    this.readUpTo(lines.at(-1) === LF ? nextLineStart(lines, lines.length - CARRIED.after) : lines.length);
  }

  /** Most logs are one batch, and get no more room than that. */
  private makeRoom(size: number): void {
    this.visitor.settle();
    const { lines } = this;
    const kept = nextLineStart(lines, this.position - CARRIED.before);
    if (size > this.window.length) this.window = Buffer.allocUnsafeSlow(size);
    this.lines = this.window.subarray(0, lines.copy(this.window, 0, kept));
    this.position -= kept;
  }

  private readUpTo(limit: number): void {
    const { lines, visitor } = this;
    const view = toDataView(lines);
    let trigger = -1;
    while (this.position < limit) {
      const start = this.position;
      const lineFeed = lines.indexOf(LF, start);
      const end = lineFeed < 0 ? lines.length : lineFeed;
      if (trigger < start) trigger = this.triggers.next(view, start, limit);
      if (trigger < 0) trigger = limit;
      if (trigger < end || visitor.wants(this.line)) this.readLine({ start, end, line: this.line });
      this.position = lineFeed < 0 ? end : end + 1;
      if (lineFeed >= 0) this.line++;
    }
  }

  private readLine(place: Place): void {
    const { lines, dialect, visitor } = this;
    const record = toRecord(unwrap(lines.toString('utf8', place.start, place.end), dialect), place.line);
    const [first = '', ...rest] = splitFlattened(record.text);
    if (rest.length === 0) {
      visitor.visit(record, (reach) => new CopiedContext(lines, place, reach, dialect));
      return;
    }
    const records = [
      { ...record, text: detached(first) },
      ...rest.map((piece) => toRecord(detached(piece), place.line)),
    ];
    records.forEach((piece, index) => visitor.visit(piece, () => contextAmong(records, index)));
  }
}

/** V8 makes a substring point into its parent, so a piece that is kept would keep a megabyte with it. */
function detached(piece: string): string {
  return ` ${piece}`.slice(1);
}
