import type { Step } from '../../logs/digest.js';
import { classifyLine } from '../../logs/error-line.js';
import type { LogRecord } from '../../logs/record.js';
import type { Suspect } from './suspect.js';

const MAX_BEFORE = 7;
const MAX_AFTER = 8;
/** The runner's own lines, and the shell's trace. */
const NOT_OUTPUT = /^(?:##\[(?!error)|\[command\]|\++ )/;
/** `Traceback (most recent call last):`, or an indented line of one */
const TRACEBACK_LINE = /^(?:\s|Traceback )/;
/** A line that goes on from the one before: indented, a Go stack, or part of a tool's report. */
const CONTINUATION =
  /^(?:\s|$|goroutine \d|\[signal |[\w./*()-]+\(.*\)$|created by |[Cc]aused by|> |│|npm (?:error|ERR!))/;

/** What the step itself printed before this line, without blank lines. */
export function outputBefore({ context }: Suspect, step: Step): LogRecord[] {
  return context.before.filter(
    ({ line, text }) => line >= step.outputLine && text.trim() !== '' && !NOT_OUTPUT.test(text),
  );
}

/** Where a failed step printed nothing that looks like an error, its last words are the best there is. */
export function lastOutputOf(own: Suspect[], step: Step): Suspect | undefined {
  const failure = own.find(({ record }) => record === step.failure?.record);
  const output = failure ? outputBefore(failure, step) : [];
  const saysSomething = ({ text }: LogRecord): boolean => /\p{L}{2}/u.test(text) && classifyLine(text)?.strength !== 0;
  const index = output.findLastIndex(saysSomething);
  const record = output[index];
  if (!failure || !record || failure.strength > 0) return failure;
  return {
    ...failure,
    record,
    match: null,
    entry: null,
    kind: null,
    count: 1,
    context: { before: output.slice(0, index), after: [] },
  };
}

/** The record with the neighbours that belong to it. */
export function excerptOf(suspect: Suspect): string[] {
  const { record, kind, entry, context } = suspect;
  const output = outputBefore(suspect, suspect.phase.step);
  const unexplained = !entry && (kind === null || suspect.strength < 2);
  const before = unexplained ? output.slice(-MAX_BEFORE) : kind === 'exception' ? traceback(output) : [];
  const explainsBelow = !entry || kind === 'exception';
  const after = explainsBelow
    ? takeWhile(context.after.slice(0, MAX_AFTER), ({ text }) => CONTINUATION.test(text))
    : [];
  return [...before, record, ...after].map(({ text }) => text).filter((text) => text.trim() !== '');
}

/** Python prints the frames above the exception. */
function traceback(output: LogRecord[]): LogRecord[] {
  const frames = takeWhile(output.toReversed(), ({ text }) => TRACEBACK_LINE.test(text)).slice(0, 4);
  return frames.some(({ text }) => text.trimStart().startsWith('File "')) ? frames.reverse() : [];
}

function takeWhile<T>(items: T[], test: (item: T) => boolean): T[] {
  const end = items.findIndex((item) => !test(item));
  return end < 0 ? items : items.slice(0, end);
}
