import { isQuoted } from '../text/quoting.js';
import type { LogRecord } from './record.js';

/** How each line of a saved log is wrapped. */
export interface Dialect {
  /** Copied from a Markdown quotation. */
  quoted: boolean;
  /** From `gh run view --log`: `job<TAB>step<TAB>line`. */
  columns: boolean;
}

/** `2026-04-23T04:09:30.1158343Z ` */
const RUNNER_TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)/;
const TIMESTAMP_LENGTH = 28;
const COLUMNS = /^[^\t]{0,500}\t[^\t]{0,500}\t/;
const LINES_SAMPLED = 20;

export function dialectOf(head: string): Dialect {
  const lines = head.split('\n').filter((line) => line.trim() !== '');
  const sample = lines.slice(0, LINES_SAMPLED);
  return { quoted: isQuoted(head), columns: sample.length > 0 && sample.every(hasColumns) && !isTable(sample) };
}

function hasColumns(line: string): boolean {
  return COLUMNS.test(line);
}

/** Rows of kOps's own tables have tabs too, but do not repeat their first two cells. */
function isTable(sample: string[]): boolean {
  const [first = '', second = ''] = sample;
  const timed = RUNNER_TIMESTAMP.test(first.replace(COLUMNS, ''));
  return !timed && COLUMNS.exec(first)?.[0] !== COLUMNS.exec(second)?.[0];
}

export function unwrap(line: string, { quoted, columns }: Dialect): string {
  const unquoted = quoted && line.startsWith('>') ? line.slice(line[1] === ' ' ? 2 : 1) : line;
  return columns ? unquoted.replace(COLUMNS, '') : unquoted;
}

export function recordOf(text: string, line: number): LogRecord {
  if (!RUNNER_TIMESTAMP.test(text)) return { text, line, time: undefined };
  return { text: text.slice(TIMESTAMP_LENGTH + 1), line, time: text.slice(0, TIMESTAMP_LENGTH) };
}
