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

/** How the lines after a head belong to it, where indentation does not tell. */
export interface Layout {
  /** The report goes on up to a line like this. */
  until?: RegExp;
  /** The line of the report that says what went wrong. By default, the first that says anything. */
  reason?: RegExp;
  /** The head is only half of the message. */
  continues?: true;
  /** The head is a mere heading, which a test that passed may have too. */
  needsReason?: true;
  /** The lines of the report that name tests, where the head does not. Group 1 is the name. */
  tests?: RegExp;
  /** It holds no error word, so it is seen only among the last lines of a step. */
  quiet?: true;
}

/** The first line of one tool's report. The pattern may have the groups `test`, `file`, `line` and `says`. */
export interface Shape extends Layout {
  tool: string;
  kind: ShapeKind;
  /** Matches from the start of the message, after any prefix and indentation. */
  pattern: RegExp;
  example: string;
}

type Row = [tool: string, pattern: RegExp, example: string, layout?: Layout];

export function shapes(kind: ShapeKind, rows: Row[]): Shape[] {
  return rows.map(([tool, { source }, example, layout]) => ({
    tool,
    kind,
    pattern: new RegExp(`^(?:${source})`),
    example,
    ...layout,
  }));
}
