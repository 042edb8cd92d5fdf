import { classifyLine } from '../../logs/error-line.js';
import type { Suspect } from './suspect.js';
import { outputAmong } from './tail.js';

const MAX_BEFORE = 4;
const MAX_AFTER = 8;
const MAX_FRAMES = 3;

/** A line of a Go stack, or one that a tool marks as part of the same report. */
const CONTINUATION =
  /^(?:goroutine \d|\[signal |[\w./*()-]+\(.*\)$|created by |[Cc]aused by|> |│|npm (?:error|ERR!)|-{20}|Traceback |\w+(?:Error|Exception)\b)/;
/** `    at Main.run(Main.java:4)` */
const STACK_FRAME = /^\s+at \S/;
/** A line with no letter or digit, or one with only npm's prefix. */
const EMPTY = /^(?:npm (?:error|ERR!))?[\s=_│-]*$/;

/** The record with the neighbours that belong to it. */
export function excerptOf(suspect: Suspect, suspects: Suspect[]): string[] {
  const after = linesAfter(suspect);
  const reason = suspect.kind === 'test' && after.length <= 1 ? reasonForOnlyFailedTest(suspect, suspects) : [];
  return [...linesBefore(suspect), suspect.record.text, ...after, ...reason];
}

/** A line that is no error by itself needs what led up to it, and Python prints the frames above the exception. */
function linesBefore(suspect: Suspect): string[] {
  const output = outputAmong(suspect.context.before, suspect.phase.step).map(({ text }) => text);
  if (!suspect.entry && (suspect.kind === null || suspect.strength < 2)) return output.slice(-MAX_BEFORE);
  const frame = suspect.kind === 'exception' ? output.findLastIndex((text) => /^\s+File "/.test(text)) : -1;
  return frame >= 0 && output.slice(frame).every((text) => text.startsWith(' ')) ? output.slice(frame) : [];
}

function linesAfter({ record, entry, kind, context }: Suspect): string[] {
  if (entry && kind !== 'exception') return [];
  if (kind === null) return context.after.slice(0, MAX_AFTER).map(({ text }) => text);
  const lines: string[] = [];
  let frames = 0;
  for (const { text } of context.after) {
    if (EMPTY.test(text)) continue;
    const belongs = indentOf(text) > indentOf(record.text) || CONTINUATION.test(text);
    if (!belongs || classifyLine(text)?.kind === 'exit') break;
    if (!STACK_FRAME.test(text) || ++frames <= MAX_FRAMES) lines.push(text);
  }
  return lines.slice(0, MAX_AFTER);
}

/** A summary names the test far from where its failure was printed. With one failed test, the two must belong together. */
function reasonForOnlyFailedTest(test: Suspect, suspects: Suspect[]): string[] {
  const nearby = suspects.filter(({ phase }) => phase === test.phase);
  if (nearby.some((other) => other.kind === 'test' && other !== test)) return [];
  const reason = nearby.findLast(({ record }) => /^\s*(?:\[FAILED\] |E +\w+Error|AssertionError)/.test(record.text));
  return reason && !test.context.after.some(({ line }) => line === reason.record.line) ? [reason.record.text] : [];
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
