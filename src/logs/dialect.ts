import { normalizeText } from '../text/normalize.js';
import { isQuoted } from '../text/typed-data.js';
import type { LogRecord } from './record.js';

/** What was done to each line of a saved log. */
export interface Dialect {
  /** Copied from a Markdown quotation. */
  quoted: boolean;
  /** From `gh run view --log`: `job<TAB>step<TAB>line`. */
  columns: boolean;
  /** Copied from a terminal that broke its long lines. */
  folded: boolean;
}

export const PLAIN: Dialect = { quoted: false, columns: false, folded: false };

/** `2026-04-23T04:09:30.1158343Z ` */
const RUNNER_TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)/;
const TIMESTAMP_LENGTH = 28;
const COLUMNS = /^[^\t]{0,500}\t[^\t]{0,500}\t/;
const LINES_SAMPLED = 20;
/** `2026-04-23T04:09:30.115834312Z stderr F `, as a container runtime stores a line */
const RUNTIME_PREFIX = /^(?:\d{4}-\S{15,30} )?std(?:out|err) [FP] /;
/** A line of Docker's `json-file` driver, of `journalctl -o json` or of `go test -json` */
const JSON_ENVELOPE = /^\{ ?"(?:log":"|[A-Z_]{3,40}" ?: ?"|(?:Time|ImportPath)":"[^"]*","Action":|Action":")/;

const TERMINAL_WIDTH = 80;
/** The full-width lines that test runners draw: `==== FAILURES ====`, `tests/a.py ..  [ 40%]` */
const DRAWN_TO_WIDTH = /(?:[=_*#─━-]{2}|%\])$/;
/** `I0115 10:00:00`, `Jan 15 10:00:00`, `2026-01-15T10:00`, `+ command`, `Error: `, `##[` or pytest's `FAILED a.py` */
const STARTS_RECORD =
  /^(?:[IWEF]\d{4} \d\d:|[A-Z][a-z]{2} [ \d]\d \d\d:|\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[.Z ]|\++ |Error: |##\[|(?:FAILED|ERROR) \S+\.py\b)/;

export function detectDialect(head: string): Dialect {
  const lines = head.split('\n').filter((line) => line.trim() !== '');
  const sample = lines.slice(0, LINES_SAMPLED);
  return {
    quoted: isQuoted(head),
    columns: sample.length > 0 && sample.every((line) => COLUMNS.test(line)) && !isTable(sample),
    folded:
      lines.every((line) => line.length <= TERMINAL_WIDTH) &&
      lines.some((line, index) => isBrokenBefore(line, lines[index + 1] ?? '')),
  };
}

/** Rows of kOps's own tables have tabs too, but do not repeat their first two cells. */
function isTable(sample: string[]): boolean {
  const [first = '', second = ''] = sample;
  const timed = RUNNER_TIMESTAMP.test(first.replace(COLUMNS, ''));
  return !timed && COLUMNS.exec(first)?.[0] !== COLUMNS.exec(second)?.[0];
}

/** A terminal breaks at its last column. A pager breaks after the last space at which the next word would not fit. */
function isBrokenBefore(line: string, next: string): boolean {
  if (next === '' || STARTS_RECORD.test(next) || DRAWN_TO_WIDTH.test(line)) return false;
  const wordDoesNotFit = line.endsWith(' ') && line.length + `${next} `.indexOf(' ') >= TERMINAL_WIDTH;
  return line.length === TERMINAL_WIDTH || (line.length < TERMINAL_WIDTH && wordDoesNotFit);
}

/** Rejoins broken lines, in place. Each break moves to the end of its line, so that the lines keep their numbers. */
export function unfold(batch: Buffer): void {
  let breaks = '';
  const pieces = batch.toString().split('\n');
  const rejoined = pieces.map((piece, index) => {
    breaks += '\n';
    if (isBrokenBefore(piece, pieces[index + 1] ?? '')) return piece;
    const ended = piece + breaks;
    breaks = '';
    return ended;
  });
  batch.write(rejoined.join(''));
}

export function unwrap(line: string, { quoted, columns }: Dialect): string {
  const unquoted = quoted && line.startsWith('>') ? line.slice(line[1] === ' ' ? 2 : 1) : line;
  return columns ? unquoted.replace(COLUMNS, '') : unquoted;
}

/** The line as its program printed it. */
export function toRecord(stored: string, line: number): LogRecord {
  const timed = RUNNER_TIMESTAMP.test(stored);
  const text = timed ? stored.slice(TIMESTAMP_LENGTH + 1) : stored;
  const time = timed ? stored.slice(0, TIMESTAMP_LENGTH) : undefined;
  return JSON_ENVELOPE.test(text)
    ? { ...opened(text), line, time }
    : { text: text.replace(RUNTIME_PREFIX, ''), line, time };
}

function opened(envelope: string): Pick<LogRecord, 'text' | 'test'> {
  try {
    const { log, MESSAGE, Output, Action, Test } = JSON.parse(envelope) as Record<string, unknown>;
    const inner = log ?? MESSAGE ?? Output ?? (Action === undefined ? envelope : '');
    return {
      text: typeof inner === 'string' ? normalizeText(inner).trimEnd().replaceAll('\n', ' ') : envelope,
      test: typeof Test === 'string' ? Test : undefined,
    };
  } catch {
    return { text: envelope };
  }
}
