import { parseKlogPrefix } from '../../logs/record.js';
import type { Finding } from '../../report/finding.js';
import type { KlogPrefix } from '../../report/report.js';

/** An error as it was printed. */
export interface PrintedError {
  /** With single spaces, as the index holds formats, and without the escapes of a structured log. */
  text: string;
  prefix: KlogPrefix | null;
  /** Values that tell which of several errors in one record is meant. */
  captures: readonly string[];
}

const MAX_RECORD_LENGTH = 4000;
/** What marks the place where a long record was cut. */
const ELLIPSES = /^…|…$/g;
const ESCAPED_QUOTE = /\\{1,3}"/g;

export function readPrintedError({ evidence, captures }: Finding): PrintedError {
  // The evidence is cut to the part around the match; the excerpt may still hold the wrappers before it.
  const shown = evidence.text.replace(ELLIPSES, '');
  const whole = evidence.excerpt?.find((line) => line.length <= MAX_RECORD_LENGTH && line.includes(shown));
  const record = whole ?? evidence.text;
  return {
    text: singleSpaced(record).replace(ESCAPED_QUOTE, '"'),
    prefix: parseKlogPrefix(record),
    captures: Object.values(captures).filter(Boolean),
  };
}

export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
