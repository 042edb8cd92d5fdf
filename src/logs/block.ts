import type { Context } from './context.js';
import { classifyLine, findShape } from './error-line.js';
import { goTestOutput, goTestReason } from './go-test.js';
import { type Location, locate } from './location.js';
import { type LogRecord, messageOfRecord, withoutMargin } from './record.js';
import { readSequel, type Sequel } from './sequel.js';
import type { Shape, ShapeKind } from './shapes/shape.js';
import { countTellingWords } from './wording.js';

/** One tool's report of one failure: a head, and the lines that continue it. */
export interface Block extends Sequel {
  /** `output` where the head is shaped like no error. */
  kind: ShapeKind | 'output';
  shape: Shape | null;
  head: LogRecord;
  /** What went wrong: the assertion, the innermost cause, or else the head. A message of several lines is joined. */
  key: LogRecord;
  /** The key, without the name of a test or the place of a diagnostic. Null where a test is named with no reason. */
  reason: string | null;
  /** The lines worth showing, the key's among them. */
  excerpt: string[];
  lastLine: number;
  tests: string[];
  location: Location | null;
}

const MAX_LINES = { indented: 40, report: 600, message: 4, excerpt: 12, frames: 3, leadIn: 2 };

/** Go's stack, a chain of causes, Gradle's `> why`, rustc's `4 | code` and `--> file`, a diff, a caret under code. */
const CONTINUATION =
  /^(?:goroutine \d|\[signal |[\w./*()[\]-]+\(.*\)$|created by |[Cc]aused by|> (?!Task|Run |Get more)|\s*\d* +\||\s*--> |\s*\^|index \w+\.\.|[-+@]{2,3} )/;
/** What npm, apt, pip and sbt put before each line of a message of several. */
const REPEATED_OPENING = /^\s*(?:npm (?:error|ERR!)|E:|ERROR:|\[error\]|E {2,})/;
/** `at Main.run(Main.java:4)`, Vitest's `❯ src/a.ts:4:1`, `File "a.py"`, `... 12 more` */
const STACK_FRAME = /^\s*(?:at \S|❯ |File "|\.\.\. \d+ more)/;
/** A frame, a bare place, a line of quoted code, a variable, or a field in Gomega's dump of a value: `<*errors.Error | 0xc0>: {` */
const SAYS_NO_REASON =
  /^\s*(?:at \S|❯ |File "|\S+:\d+$|>? *\d+ +\||<\*.*>: ?\{?$|\w+: (?:\{.*|"",|nil,)$|[{}],?$|\w+ += )/;
/** `Expected: 12.35`, `  left: 1`, `to equal`: the values that an assertion compared. */
const COMPARED_VALUE =
  /^\s*(?:(?:Expected|Received|expected|actual|left|right|got|want)(?: [a-z ]{1,20})? ?:|to (?:equal|be|have|contain|match|receive)\b|<.{1,200}>: )/;
/** `Caused by: java.io.IOException: why` */
const CAUSED_BY = /^\s*[Cc]aused by: \S/;
/** `  --> src/main.rs:4:9`, under an error of rustc, Clippy or Ruff */
const POINTER_TO_SOURCE = /^\s*--> \S+:\d+/;

export function readBlock(head: LogRecord, context: Context): Block {
  const classified = classifyLine(head.text)?.kind;
  const { shape, groups = {} } = (classified && findShape(head.text)) ?? {};
  const following = context.after(shape?.until ? MAX_LINES.report : MAX_LINES.indented);
  const continued = shape?.until ? upTo(shape.until, following) : continuation(head, following, shape);
  const isGoTest = shape?.tool === 'go' && groups.test !== undefined;
  const body = isGoTest ? goTestOutput(groups.test ?? '', head, continued, context) : continued;
  const found = isGoTest ? goTestReason(body) : findReason(head, body, shape);
  const message = messageFrom(found ?? head, body, shape);
  const key = { ...(found ?? head), text: joined(message) };

  const isHeadingOnly = shape?.needsReason === true && !found;
  const pointsAtSource = classified === 'stated' && POINTER_TO_SOURCE.test(bare(body[0]));
  const kind = isHeadingOnly ? 'output' : pointsAtSource ? 'diagnostic' : (classified ?? 'output');
  const tests = kind === 'test' ? namedTests(groups.test, body, shape) : [];
  const lastLine = Math.max(head.line, continued.at(-1)?.line ?? 0);
  const leadIn = kind === 'exception' ? lastFrame(context) : [];
  return {
    kind,
    shape: shape ?? null,
    head,
    key,
    reason: groups.says || (found || kind !== 'test' ? bare(key).trim() : null),
    excerpt: excerpt([...leadIn, head], body, found),
    lastLine,
    tests,
    location: locate(groups, [...leadIn, head, ...body], key, tests[0], context),
    ...readSequel(
      following.slice(following.findIndex((record) => record === continued.at(-1)) + 1),
      kind !== 'test' && kind !== 'diagnostic' && kind !== 'exception',
    ),
  };
}

/** Without prefixes, but with its indentation. */
function bare(record: LogRecord | undefined): string {
  return withoutMargin(messageOfRecord(record?.text ?? ''));
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

function upTo(end: RegExp, following: LogRecord[]): LogRecord[] {
  const isEnd = (record: LogRecord): boolean => end.test(bare(record)) || record.text.startsWith('##[error]Process ');
  const length = following.findIndex(isEnd);
  return following.slice(0, length < 0 ? undefined : length).filter((record) => bare(record).trim() !== '');
}

/** The lines that are indented under the head, that are in its box, or that a tool marks as going on. */
function continuation(head: LogRecord, following: LogRecord[], shape: Shape | undefined): LogRecord[] {
  const opening = REPEATED_OPENING.exec(bare(head))?.[0];
  const announces = shape?.continues === true || head.text.trimEnd().endsWith(':');
  const body: LogRecord[] = [];
  for (const record of following) {
    const text = bare(record);
    if (text.trim() === '' || text.trim() === opening?.trim()) continue;
    const isBoxed = head.text.startsWith('│') && record.text.startsWith('│');
    const isAnnounced = announces && body.length === 0 && text === withoutMargin(record.text);
    const isMarked = CONTINUATION.test(text) || (opening !== undefined && text.startsWith(opening));
    if (!isBoxed && !isAnnounced && !isMarked && indentOf(text) <= indentOf(bare(head))) break;
    const kind = classifyLine(record.text)?.kind;
    if (kind === 'test' || (kind === 'exit' && !isBoxed && indentOf(text) === 0 && !isMarked)) break;
    body.push(record);
  }
  return body;
}

/** The line that says what went wrong, where that is not simply the head. */
function findReason(head: LogRecord, body: LogRecord[], shape: Shape | undefined): LogRecord | undefined {
  const lines = body.filter((record) => !SAYS_NO_REASON.test(bare(record)));
  const innermost = lines.findLast((record) => CAUSED_BY.test(bare(record)) && countTellingWords(record.text) > 2);
  if (shape?.reason)
    return [head, ...lines]
      .slice(shape.reason.test(head.text) && !shape.needsReason ? 0 : 1)
      .find((record) => shape.reason?.test(bare(record)));
  if (shape?.kind !== 'test') return innermost;
  return innermost ?? lines.find((record) => countTellingWords(record.text) > 0);
}

/** A line, and those that finish what it says. */
function messageFrom(first: LogRecord, body: LogRecord[], shape: Shape | undefined): LogRecord[] {
  const message = [first];
  const rest = body.filter((record) => record.line > first.line && !SAYS_NO_REASON.test(bare(record)));
  for (const next of rest.slice(0, MAX_LINES.message - 1)) {
    const text = joined(message);
    const isHalf = message.length === 1 && shape?.continues === true;
    const isUnfinished =
      isHalf || text.endsWith(':') || (shape !== undefined && countTellingWords(text) < 2 && !isWrapper(shape));
    if (!isUnfinished && !COMPARED_VALUE.test(bare(next))) break;
    message.push(next);
  }
  return message;
}

function isWrapper({ kind }: Shape): boolean {
  return kind === 'exit' || kind === 'summary' || kind === 'relayed';
}

function joined([first, ...rest]: LogRecord[]): string {
  return [first?.text.trimEnd(), ...rest.map((record) => bare(record).trim())].join(' ');
}

function namedTests(inHead: string | undefined, body: LogRecord[], shape: Shape | undefined): string[] {
  if (inHead !== undefined) return [inHead.trim()];
  const names = body.flatMap((record) => shape?.tests?.exec(bare(record))?.[1] ?? []);
  return shape?.tool === 'go' ? names : names.slice(0, 1);
}

/** Python prints the frames above the exception. */
function lastFrame(context: Context): LogRecord[] {
  const before = context.before(MAX_LINES.frames + 1);
  const frame = before.findLastIndex((record) => /^\s+File "/.test(bare(record)));
  return frame >= 0 && before.slice(frame).every((record) => bare(record).startsWith(' ')) ? before.slice(frame) : [];
}

/** The opening, then the body from just above the reason, with few frames. */
function excerpt(opening: LogRecord[], body: LogRecord[], reason: LogRecord | undefined): string[] {
  let frames = 0;
  const start = Math.max(0, body.findIndex((record) => record === reason) - MAX_LINES.leadIn);
  const shown = body.slice(start).filter((record) => !STACK_FRAME.test(bare(record)) || ++frames <= MAX_LINES.frames);
  return [...opening, ...shown].slice(0, MAX_LINES.excerpt).map(({ text }) => text);
}
