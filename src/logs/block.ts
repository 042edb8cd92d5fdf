import type { Context } from './context.js';
import { classifyLine, findShape } from './error-line.js';
import { continuesMessage, readExtent } from './extent.js';
import { isFrame, type Key, readKey } from './key-line.js';
import { type Location, locate } from './location.js';
import { type LogRecord, ownText } from './record.js';
import { readSequel, type Sequel } from './sequel.js';
import { type Captures, isWrapper, type Layout, type Shape, type ShapeKind } from './shapes/shape.js';

/** One tool's report of one failure: a head, and the lines that continue it. */
export interface Block extends Sequel {
  /** `output` where the head is shaped like no error. */
  kind: ShapeKind | 'output';
  shape: Shape | null;
  head: LogRecord;
  /** What went wrong: the assertion, or else the head; then the innermost cause. Its lines are joined. */
  key: LogRecord;
  /** The lines other than the head that the key speaks for. */
  quotedLines: number[];
  /** The key, without the name of a test or the place of a diagnostic. Null where a test is named with no reason. */
  reason: string | null;
  /** The lines worth showing, the key's among them. */
  excerpt: string[];
  /** All of them, but for blank ones. */
  lines: LogRecord[];
  /** True where they run to the end of what was kept of the log around the head. */
  isCut: boolean;
  lastLine: number;
  tests: string[];
  location: Location | null;
}

const MAX_LINES = { excerpt: 10, frames: 3, leadIn: 2, toHeading: 60 };
/** `  --> src/main.rs:4:9`, under an error of rustc, Clippy or Ruff */
const POINTER_TO_SOURCE = /^\s*--> \S+:\d+/;
/** `  File "a.py", line 4, in main` */
const PYTHON_FRAME = /^\s+File "/;
/** `a_test.go:4` alone on a line, `[test/a_test.rb:4]` or a colon after a name */
const NOT_OF_NAME = /^\S+:\d+$|(?: \[\S+:\d+\])?:$/;
/** A test may provoke any other kind of error on purpose. */
const NEVER_EXPECTED = new Set<Block['kind']>(['test', 'diagnostic', 'exception']);

export function readBlock(head: LogRecord, context: Context): Block {
  const classified = classifyLine(head.text)?.kind;
  const { shape = null, groups = {} } = (classified && findShape(head.text)) ?? {};
  const layout: Layout = shape ?? {};
  const captures = { ...readHeading(layout, context), ...groups };
  const { title, body, later, lastLine } = readExtent(head, captures, layout, context);
  const key = readKey(head, body, shape);

  const kind = classified && isReport(head, key, layout, context) ? reviseKind(classified, body, key) : 'output';
  const tests = kind === 'output' && !layout.passedOnRetry ? [] : nameTests(captures, title, body, layout);
  const opening = [...(kind === 'exception' ? lastPythonFrame(context) : []), head];
  return {
    kind,
    shape,
    head,
    key: key.record,
    quotedLines: key.quotedLines,
    reason: captures.says || (key.found || (kind !== 'test' && !layout.lists) ? ownText(key.record).trim() : null),
    excerpt: chooseExcerpt(opening, body, key),
    lines: [...opening, ...body],
    isCut: later.length === 0,
    lastLine,
    tests,
    location: locate(captures, [...opening, ...title, ...body], key.found ?? head, tests[0]),
    ...readSequel(later, !NEVER_EXPECTED.has(kind)),
  };
}

function readHeading({ heading }: Layout, context: Context): Captures {
  if (!heading) return {};
  const above = context.before(MAX_LINES.toHeading).map(ownText);
  return heading.exec(above.findLast((text) => heading.test(text)) ?? '')?.groups ?? {};
}

/** A line may have the shape of a head, and yet start no report of a failure. */
function isReport(head: LogRecord, { found }: Key, layout: Layout, context: Context): boolean {
  if (layout.passedOnRetry || (layout.needsReason && !found)) return false;
  return !layout.oneMessage || !continuesMessage(head, context);
}

/** The body may tell more than the head: a reason under a wrapper, or a place in the source. */
function reviseKind(kind: ShapeKind, [next]: LogRecord[], { quotedLines }: Key): ShapeKind {
  if (isWrapper(kind) && quotedLines.length > 0) return 'stated';
  return kind === 'stated' && POINTER_TO_SOURCE.test(ownText(next)) ? 'diagnostic' : kind;
}

function nameTests({ test = '' }: Captures, title: LogRecord[], body: LogRecord[], { lists }: Layout): string[] {
  if (lists) return body.flatMap((record) => lists.exec(ownText(record))?.[1] ?? []);
  const parts = [test, ...title.map((record) => ownText(record).trim().replace(NOT_OF_NAME, ''))];
  const name = parts.filter(Boolean).join(' ').trim();
  return name === '' ? [] : [name];
}

/** Python prints the frames above the exception. */
function lastPythonFrame(context: Context): LogRecord[] {
  const before = context.before(MAX_LINES.frames + 1);
  const frame = before.findLastIndex((record) => PYTHON_FRAME.test(ownText(record)));
  const lines = frame < 0 ? [] : before.slice(frame);
  return lines.every((record) => ownText(record).startsWith(' ')) ? lines : [];
}

/** The opening, then the body from just above the reason, with few frames and no pointers to more help. */
function chooseExcerpt(opening: LogRecord[], body: LogRecord[], { found }: Key): string[] {
  const at = found ? body.indexOf(found) : 0;
  const leadIn = body
    .slice(Math.max(0, at - MAX_LINES.leadIn), at)
    .filter(({ line }, index, { length }) => line + length - index === found?.line);
  const shown = [...opening, ...leadIn];
  let frames = 0;
  for (const record of body.slice(at)) {
    if (shown.length >= MAX_LINES.excerpt) break;
    const isNoise = isFrame(record) ? ++frames > MAX_LINES.frames : classifyLine(record.text)?.kind === 'exit';
    if (record === found || !isNoise) shown.push(record);
  }
  return shown.map(({ text }) => text);
}
