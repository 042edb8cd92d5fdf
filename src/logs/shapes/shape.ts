import type { Context } from '../context.js';
import { type LogRecord, ownText } from '../record.js';

/** What a line says of a failure, whichever tool printed it. */
export type ShapeKind =
  /** A test runner names a test that failed. */
  | 'test'
  /** A compiler or linter points at a place in a file. */
  | 'diagnostic'
  /** A build tool or test runner names a task, a file or one attempt that failed. */
  | 'task'
  | 'exception'
  /** A program says why it stops. */
  | 'stated'
  /** Something was waited for in vain. */
  | 'timeout'
  /** A program logs an error, and may go on. */
  | 'logged'
  /** A wrapper says that a command of its own failed. */
  | 'relayed'
  /** Something failed, and no reason is given. */
  | 'summary'
  /** Only an exit status, a count, or a pointer to more help. */
  | 'exit';

/** By itself, it says only that something failed. */
export function isWrapper(kind: ShapeKind | 'output'): boolean {
  return kind === 'exit' || kind === 'summary' || kind === 'relayed';
}

/** What a shape's pattern may capture. `says` is the message without the test's name or the place. */
export type Captures = Partial<Record<'test' | 'file' | 'line' | 'says', string>>;

/** Chooses, among the lines of a report, the one that says what went wrong. */
export type ReasonFinder = (lines: LogRecord[]) => LogRecord | undefined;

/** How the lines around a head belong to it, where indentation does not tell. Patterns see no prefix or margin. */
export interface Layout {
  /** The report goes on up to a line like this. */
  until?: RegExp;
  /** The head is a verdict, and the report starts at the nearest line like this above it. That line is the reason. */
  above?: RegExp;
  /** Collects a report that is scattered on both sides of its head. */
  gather?: (test: string, under: LogRecord[], context: Context) => LogRecord[];
  /** The nearest line like this above the head captures what the head does not. */
  heading?: RegExp;
  /** The test's name goes on under the head, up to a line like this. */
  nameUntil?: RegExp;
  /** The report is a list of tests. Group 1 is a name. */
  lists?: RegExp;
  /** By default, a test's reason is the first line that says anything, and any other head is its own. */
  reason?: ReasonFinder;
  /** The head is half of the message, and the reason is the rest. */
  continues?: true;
  /** The head is a mere heading, which a test that passed may have too. */
  needsReason?: true;
  /** Lines of this shape in a row are one message, which the first states. */
  oneMessage?: true;
  /** It fails the step, even if a summary of tests that passed follows. */
  final?: true;
  /** The tests that it names failed at first, and passed on a retry. */
  passedOnRetry?: true;
  /** It holds no error word, so it is seen only among the last lines of a step. */
  quiet?: true;
}

/** The first line of one tool's report. */
export interface Shape extends Layout {
  tool: string;
  kind: ShapeKind;
  /** Matches from the start of the message, after any prefix and indentation. */
  pattern: RegExp;
  example: string;
}

type Row = [tool: string, pattern: RegExp, example: string, layout?: Layout];

/** For `until`: the head is the whole report. */
export const NEXT_LINE = /^/;
export const ANY_LINE = /\S/;

export function shapes(kind: ShapeKind, rows: Row[]): Shape[] {
  return rows.map(([tool, { source }, example, layout]) => ({
    tool,
    kind,
    pattern: new RegExp(`^(?:${source})`),
    example,
    ...layout,
  }));
}

/** The first line that fits, trying each pattern in turn. */
export function first(...patterns: RegExp[]): ReasonFinder {
  return (lines) => patterns.flatMap((pattern) => lines.find((line) => pattern.test(ownText(line))) ?? [])[0];
}

export function last(pattern: RegExp): ReasonFinder {
  return (lines) => lines.findLast((line) => pattern.test(ownText(line)));
}
