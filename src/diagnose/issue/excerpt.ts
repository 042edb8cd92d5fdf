import type { Line } from '../../issue/line.js';
import { isLogRecord } from '../../issue/output.js';
import { messageOfRecord } from '../../logs/record.js';
import type { Sighting } from './sighting.js';

const MAX_PANIC_LINES = 24;
const MAX_DETAIL_LINES = 6;

const CAUSED_BY = /^\s{0,16}caused by: /;
const PANIC = /(?:^|[\]:] )\s{0,8}(?:panic|fatal error): /;
/** `[signal SIGSEGV...`, `goroutine 1 [running]:`, `main.Run(0xc42...)`, `created by ...` or `\tfile.go:39 +0x5b`. */
const STACK_LINE =
  /^(?:\[signal |goroutine \d|created by |panic[(:]|\S{1,300}\(.*\)$|\S{1,400}\.(?:go|s):\d+(?![\d\]:]))/;
/** The tail of an error from a cloud's SDK, or Terraform's pointer into a file. */
const DETAIL =
  /^(?:caused by: |status code: |For verbose messaging|RequestId:|on \S{1,200} line \d|\d{1,6}: |- missing required)/;

export function continuesRecord(line: Line, previous: Line): boolean {
  return (
    CAUSED_BY.test(line.text) &&
    !CAUSED_BY.test(previous.text) &&
    previous.post === line.post &&
    previous.section === line.section
  );
}

export function isPanic(text: string): boolean {
  return PANIC.test(text);
}

/** A line that belongs to the error above it, and is no error of its own. */
export function isDetailLine({ text }: Line): boolean {
  const message = bareMessage(text);
  return DETAIL.test(message) || (STACK_LINE.test(message) && !PANIC.test(message));
}

/** The error with a panic's frames or with its continuation lines; undefined where it stands alone. */
export function gatherExcerpt(
  { line, position, form, linked }: Sighting,
  lines: readonly Line[],
): string[] | undefined {
  if (linked || form !== 'output') return linked?.excerpt;
  const hasStack = isPanic(line.text);
  const belongs = hasStack
    ? ({ text }: Line) => STACK_LINE.test(bareMessage(text))
    : (next: Line) => elaborates(next, line);
  const following = lines.slice(position + 1, position + 1 + (hasStack ? MAX_PANIC_LINES : MAX_DETAIL_LINES));
  const end = following.findIndex((next) => next.post !== line.post || !belongs(next));
  const details = end < 0 ? following : following.slice(0, end);
  return details.length > 0 ? [line, ...details].map(({ text }) => text.trimEnd()) : undefined;
}

function elaborates(next: Line, error: Line): boolean {
  if (DETAIL.test(bareMessage(next.text))) return true;
  return !isLogRecord(next.text) && next.number === error.number + 1 && error.text.trimEnd().endsWith(':');
}

function bareMessage(text: string): string {
  return messageOfRecord(text).trim();
}
