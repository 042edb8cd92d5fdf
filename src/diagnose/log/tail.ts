import type { Phase, Sighting, Step } from '../../logs/digest.js';
import type { LogRecord } from '../../logs/record.js';

/** The runner's own lines, and the shell's trace. */
const NOT_OUTPUT = /^(?:##\[(?!error)|\[command\]|\++ )/;

/** Of these records, what the step itself printed, without blank lines. */
export function outputAmong(records: LogRecord[], step: Step): LogRecord[] {
  return records.filter(({ line, text }) => line >= step.outputLine && text.trim() !== '' && !NOT_OUTPUT.test(text));
}

/** The last lines that a phase printed. Those before a cluster was ready are over; those before a test summary are not. */
export function tailOf({ tail, step, firstLine, activity }: Phase): LogRecord[] {
  return outputAmong(tail?.before ?? [], step).filter(({ line }) => line >= firstLine || activity === 'other');
}

export function sightingInTail(phase: Phase, tail: LogRecord[], index: number): Sighting {
  const record = tail[index] as LogRecord;
  const position = phase.start + record.line - phase.firstLine;
  const context = { before: tail.slice(0, index), after: tail.slice(index + 1) };
  return { record, context, match: null, count: 1, first: position, last: position, round: phase.lastRound };
}
