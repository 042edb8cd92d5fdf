import type { Line } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { classifyLine } from '../../logs/error-line.js';
import { partsOfRecord } from '../../logs/record.js';
import { isHarmless, type Sighting, STRENGTH } from './sighting.js';

/** kOps and nodeup log these as warnings and retry, but what follows the colon is why they never finish. */
const BLOCKING_ERROR = /\b(?:error running task "|got error running nodeup|Example error: |panic: )/;
/** Older releases of kOps end with a bare wrapped error: `error reading channel: ...`. */
const LAST_WORDS = /^(?:error|failed to|unable to|cannot|could not) [^:]{3,300}: \S/i;
/** What errors say when they do without the word "error". */
const COMPLAINT =
  /\b(?:invalid|not (?:found|supported|defined|allowed|(?:a )?valid|set|implemented|recognized)|denied|refused|timed out|exceeded|i\/o timeout|unknown \w|unsupported|unexpected|cannot \S|unable to|must (?:be|not)|does not exist|no such|forbidden|unauthorized|already exists|is required|not match|n't match|mismatch|corrupt)/i;
/** A field of a manifest or of JSON, a diff, a comment, a line of code, or a command with its flags. */
const NOT_A_MESSAGE =
  /^(?!error|panic|fatal)(?:"[\w./-]{1,80}": |[\w./-]{1,80}: ?\S{0,200}$|[+#$]|\/\/|--?\w|(?:if|func|for) .*\{$|(?:sudo|kops|kubectl|export) [^:]*$)/i;
/** A title that starts with a capital, as in "Unable to create a cluster: it hangs", is the reporter's own wording. */
const ERROR_AS_TITLE = /^(?:Error: |error|panic: |failed to |unable to |cannot )/;
/** No reporter writes so, wherever it stands in a title: `An error occurred (Throttling)`, `status code: 400` */
const API_REPLY = /\bAn error occurred \(\w+\)|\b[Ss]tatus ?[Cc]ode: [45]\d\d\b|\b(?:rpc error|googleapi): /;
/** A sentence that introduces what follows as the error: "it fails with:", "I get this error", "we hit this:". */
const ANNOUNCEMENT =
  /\b(?:errors?(?: message)?|fail(?:s|ed|ing) with|complains|(?:I|we) (?:hit|r[au]n into))(?: \w{1,12}){0,2}\W{0,6}$/i;
/** The same before a quotation, where "I get" is enough, or after it: "we keep getting `...` errors". */
const BEFORE_QUOTED_ERROR = /\b(?:(?:get|got|getting)(?: (?:the|this|a) message)?)\W{0,4}$/i;
const AFTER_QUOTED_ERROR = /^\W{1,3}errors?\b/i;
/** Where nothing is fenced, only such a sentence tells one output from the next: "and the kubelet says". */
const LEAD_IN = /(?:\b(?:says?|shows?|logs?|gives?|prints?|this)|:)\s*$/i;
const COUNTS_ERRORS = /\d error(?:s|\(s\))? occurred:$/;
const ANNOUNCEMENT_REACH = 80;
const MIN_WORDS = 3;
const SHORT_PASTE_LINES = 6;
const WRAPPER_REACH = 12;

/** How surely a line that the catalog lacks reports an error, by its own wording or by the sentence `above` it. */
export function rateStrength(text: string, above?: Line): number {
  const { level, message: padded } = partsOfRecord(text);
  const message = padded.trim();
  if (BLOCKING_ERROR.test(message) || LAST_WORDS.test(text)) return STRENGTH.decisive;
  if (NOT_A_MESSAGE.test(message)) return STRENGTH.none;
  const strength = classifyLine(text)?.strength;
  if (strength !== undefined && strength !== STRENGTH.weak) return strength;
  const complains = strength === STRENGTH.weak || ((COMPLAINT.test(message) || announcesError(above)) && level !== 'I');
  return complains && message.split(/\s+/, MIN_WORDS).length === MIN_WORDS ? STRENGTH.weak : STRENGTH.none;
}

/** The same for what a sentence quotes, which the words around it may call an error. */
export function rateQuotation(quotation: string, sentence: string): number {
  const start = sentence.indexOf(quotation);
  const before = sentence.slice(Math.max(start - ANNOUNCEMENT_REACH, 0), start);
  const isCalledError =
    ANNOUNCEMENT.test(before) ||
    BEFORE_QUOTED_ERROR.test(before) ||
    AFTER_QUOTED_ERROR.test(sentence.slice(start + quotation.length));
  return Math.max(rateStrength(quotation), isCalledError && !NOT_A_MESSAGE.test(quotation) ? STRENGTH.error : 0);
}

/** Adjusts each unknown error's strength for what surrounds it, and drops those that are left with none. */
export function weighInContext(sightings: readonly Sighting[], lines: readonly Line[]): Sighting[] {
  let lastKnown: Sighting | undefined;
  return sightings.flatMap((sighting, index) => {
    if (sighting.match) {
      if (!isHarmless(sighting)) lastKnown = sighting;
      return sighting;
    }
    if (introduces(sighting, sightings[index + 1])) return [];
    const strength = strengthInContext(sighting, lastKnown, lines);
    return strength === STRENGTH.none ? [] : { ...sighting, strength };
  });
}

function strengthInContext(sighting: Sighting, lastKnown: Sighting | undefined, lines: readonly Line[]): number {
  const { text, form, line, position, strength } = sighting;
  if (line.section === 'title') {
    const isError = strength > STRENGTH.weak && (form === 'quotation' || ERROR_AS_TITLE.test(text));
    return isError || API_REPLY.test(text) ? STRENGTH.error : STRENGTH.none;
  }
  if (form !== 'output') return strength > STRENGTH.weak || line.section === 'happened' ? strength : STRENGTH.none;
  if (BLOCKING_ERROR.test(text)) return strength;
  if (lastKnown && endsTheSameOutput(sighting, lastKnown, lines)) return Math.min(strength, STRENGTH.error);
  if (strength === STRENGTH.weak && announcesError(lines[position - 1])) return STRENGTH.error;
  if (isInShortPaste(position, lines)) return strength === STRENGTH.error ? STRENGTH.decisive : strength;
  return strength === STRENGTH.weak ? STRENGTH.none : strength;
}

/** A line that ends in a colon above a known error, or that only counts the errors under it. */
function introduces({ text, position }: Sighting, next: Sighting | undefined): boolean {
  if (!text.endsWith(':') || next?.position !== position + 1) return false;
  return next.match ? !isHarmless(next) : COUNTS_ERRORS.test(text);
}

/** What a program prints just after a known error is usually its summary of that error. */
function endsTheSameOutput({ position, line }: Sighting, known: Sighting, lines: readonly Line[]): boolean {
  if (known.form !== 'output' || known.line.post !== line.post || known.line.section !== line.section) return false;
  if (position - known.position > WRAPPER_REACH) return false;
  const between = lines.slice(known.position + 1, position);
  return !between.some((each) => isProse(each) && (line.pasted || LEAD_IN.test(each.text.slice(-ANNOUNCEMENT_REACH))));
}

/** A reporter who pastes only a few lines has picked out the ones that matter. */
function isInShortPaste(position: number, lines: readonly Line[]): boolean {
  const reach = (step: number): number => {
    let length = 0;
    while (length < SHORT_PASTE_LINES && isSamePaste(lines[position], lines[position + step * (length + 1)])) length++;
    return length;
  };
  return reach(-1) + reach(1) < SHORT_PASTE_LINES;
}

function isSamePaste(line: Line | undefined, other: Line | undefined): boolean {
  return other?.pasted === true && other.post === line?.post && other.section === line.section;
}

function announcesError(line: Line | undefined): boolean {
  return line !== undefined && isProse(line) && ANNOUNCEMENT.test(line.text.slice(-ANNOUNCEMENT_REACH));
}
