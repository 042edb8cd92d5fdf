import type { Step } from '../../logs/digest.js';
import { classifyLine } from '../../logs/error-line.js';
import type { LogRecord } from '../../logs/record.js';
import type { Suspect } from './suspect.js';

/** The runner's own lines, and the shell's trace. */
const NOT_OUTPUT = /^(?:##\[(?!error)|\[command\]|\++ )/;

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
