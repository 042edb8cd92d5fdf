import type { Line } from '../../issue/line.js';
import { isLogRecord, isProse } from '../../issue/output.js';
import { classifyLine } from '../../logs/error-line.js';
import { messageOfRecord } from '../../logs/record.js';

/** kOps and nodeup log these as warnings and retry, but what follows the colon is why they never finish. */
const BLOCKING_ERROR = /\b(?:error running task "|got error running nodeup|Example error: )/;
/** Older releases of kOps end with a bare wrapped error: `error reading channel: ...`. */
const LAST_WORDS = /^(?:error|failed to|unable to|cannot|could not) [^:]{3,300}: \S/i;
/** What errors say when they do without the word "error". */
const COMPLAINT =
  /\b(?:invalid|not (?:found|supported|defined|allowed|valid|set|implemented|recognized)|denied|refused|timed out|i\/o timeout|unknown \w|unsupported|unexpected|must (?:be|not)|does not exist|no such|forbidden|unauthorized|already exists|is required)/i;
/** A field of a manifest or of JSON, a diff, a comment, or a command with its flags. */
const NOT_A_MESSAGE =
  /^(?:"[\w./-]{1,80}": |[\w./-]{1,80}: ?(?:\S{0,200}|[|>]-?)$|[+#$]|\/\/|--?\w|(?:sudo |kops |kubectl |export )[^:]*$)/;
/** A sentence that introduces what follows as the error: "it fails with:", "I get this error". */
const ANNOUNCEMENT = /\b(?:errors?(?: message)?|fail(?:s|ed|ing) with|complains)(?: \w{1,12}){0,2}\W{0,6}$/i;
const MIN_WORDS = 3;
const ANNOUNCEMENT_REACH = 80;

/** How surely a line of output is an error that matters: 0 not at all, 1 weakly, 2 an error, 3 the one that stopped a program. */
export function strengthOf(text: string, previous?: Line): number {
  const message = messageOfRecord(text).trim();
  if (BLOCKING_ERROR.test(message) || LAST_WORDS.test(text)) return 3;
  if (NOT_A_MESSAGE.test(message) && !/^(?:error|panic|fatal)/i.test(message)) return 0;
  const strength = classifyLine(text)?.strength;
  if (strength !== undefined && strength !== 1) return strength;
  if (message.split(/\s+/, MIN_WORDS).length < MIN_WORDS) return 0;
  const complains = strength === 1 || (COMPLAINT.test(message) && !isLogRecord(text));
  return Number(complains) + Number(complains && announcesError(previous));
}

function announcesError(line: Line | undefined): boolean {
  return line !== undefined && isProse(line) && ANNOUNCEMENT.test(line.text.slice(-ANNOUNCEMENT_REACH));
}
