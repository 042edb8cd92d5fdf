import type { Context } from './context.js';
import { classifyLine } from './error-line.js';
import { type LogRecord, ownText, withoutMargin } from './record.js';
import type { Captures, Layout } from './shapes/shape.js';

/** The lines that belong to a head. None is blank. */
export interface Extent {
  /** Those that go on with a test's name. */
  title: LogRecord[];
  body: LogRecord[];
  lastLine: number;
  /** What follows the block. */
  later: LogRecord[];
}

const MAX_LINES = { indented: 40, report: 600, above: 80, title: 16 };
/** Go's stack, a chain of causes, Gradle's `> why`, rustc's `4 | code` and `--> file`, a diff, a caret under code. */
const CONTINUATION =
  /^(?:goroutine \d|\[signal |[\w./*()[\]-]{1,300}\(.*\)$|created by |[Cc]aused by|> (?!Task|Run |Get more)|\s+\||\s*\d+ +\||\s*--> |\s*\^|index \w+\.\.|[-+@]{2,3} )/;
/** What npm, apt, git, pip, Maven, sbt and pytest put before each line of a message of several. */
export const REPEATED_OPENING = /^\s*(?:npm (?:error|ERR!)|E:|remote:|ERROR:|\[error\]|\[ERROR\]|E(?= {2}|$))/;
/** `pkg/apis/cluster.go`, as in a list of files */
const FILE_ALONE = /^[\w@/.-]{1,300}\.\w{1,8}$/;
const STEP_ENDS = '##[error]Process ';

export function readExtent(head: LogRecord, { test = '' }: Captures, layout: Layout, context: Context): Extent {
  const { until, above, gather, nameUntil } = layout;
  const following = context.after(until || gather ? MAX_LINES.report : MAX_LINES.indented);
  const under = until ? upTo(until, following) : continuation(head, following, layout);
  const blanks = test === '' && !hasText(under[0] ?? head) ? 1 : 0;
  const title = nameUntil ? upTo(nameUntil, under.slice(blanks, MAX_LINES.title)) : [];
  const own = under.slice(blanks + title.length).filter(hasText);
  const end = under.findLast(hasText);
  return {
    title: title.filter(hasText),
    body: gather?.(test, own, context) ?? [...(above ? since(above, context) : []), ...own],
    lastLine: end?.line ?? head.line,
    later: following.slice(end ? following.indexOf(end) + 1 : 0),
  };
}

/** Whether an earlier line with the same opening, such as `npm error`, has stated the error already. */
export function continuesMessage(head: LogRecord, context: Context): boolean {
  const opening = REPEATED_OPENING.exec(ownText(head))?.[0];
  if (opening === undefined) return false;
  const before = context.before(MAX_LINES.indented);
  const run = before.slice(before.findLastIndex((record) => !ownText(record).startsWith(opening)) + 1);
  return run.some(({ text }) => classifyLine(text)?.kind === 'stated');
}

function hasText(record: LogRecord): boolean {
  return ownText(record).replace(REPEATED_OPENING, '').trim() !== '';
}

function upTo(end: RegExp, lines: LogRecord[]): LogRecord[] {
  const length = lines.findIndex((record) => end.test(ownText(record)) || record.text.startsWith(STEP_ENDS));
  return length < 0 ? lines : lines.slice(0, length);
}

function since(start: RegExp, context: Context): LogRecord[] {
  const before = context.before(MAX_LINES.above);
  const index = before.findLastIndex((record) => start.test(ownText(record)));
  return index < 0 ? [] : before.slice(index).filter(hasText);
}

/** The lines that are indented under the head, that are in its box, or that a tool marks as going on. */
function continuation(head: LogRecord, following: LogRecord[], { continues, reason }: Layout): LogRecord[] {
  const opening = REPEATED_OPENING.exec(ownText(head))?.[0];
  const indent = indentOf(ownText(head));
  const announces = (continues && !reason) === true || head.text.trimEnd().endsWith(':');
  const body: LogRecord[] = [];
  for (const record of following) {
    if (!hasText(record)) continue;
    const text = ownText(record);
    const isBoxed = head.text.startsWith('│') && record.text.startsWith('│');
    const isMarked = isBoxed || CONTINUATION.test(text) || (opening !== undefined && text.startsWith(opening));
    const isAnnounced =
      announces && (body.length === 0 || FILE_ALONE.test(text)) && text === withoutMargin(record.text);
    if (!isMarked && !isAnnounced && indentOf(text) <= indent) break;
    const kind = classifyLine(record.text)?.kind;
    if (kind === 'test' || (kind === 'exit' && !isMarked && indentOf(text) === 0)) break;
    body.push(record);
  }
  return body;
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
