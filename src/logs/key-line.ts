import { classifyLine } from './error-line.js';
import { indentOf, REPEATED_OPENING } from './extent.js';
import { type LogRecord, ownText, withoutSecrets } from './record.js';
import { isWrapper, type Shape } from './shapes/shape.js';
import { countTellingWords } from './wording.js';

/** What a block says went wrong. */
export interface Key {
  /** The lines of the message, joined under the number of the first. */
  record: LogRecord;
  /** The line of the body that gives the reason, where one does. */
  found: LogRecord | undefined;
  quotedLines: number[];
}

const MAX_LINES = { message: 5, changed: 2 };
const ENOUGH_WORDS = 2;
/** `at Main.run(Main.java:4)`, Vitest's `❯ src/a.ts:4:1`, `File "a.py"`, `... 12 more`, Rust's `1: core::panicking` */
const STACK_FRAME =
  /^\s*(?:at \S|❯ |File "|\.\.\. \d+ more|stack backtrace:|\d+: (?:0x\w+ - )?(?:[<\w]\S*::|rust_begin_unwind))/;
/** `a.py:4: KeyError`, `In [It] at: a.go:4`, testify's `Test: TestA`, quoted code, a variable, or a field in Gomega's dump of a value */
const SAYS_NO_REASON =
  /^\s*(?:\S+:\d+(?:: [A-Z]\w+Error)?$|In \[.*\] at: |Test: +\t|(?:> +)?\d+ *\||(?:\| *)?[~^]+$|<\*.*>: ?\{?$|\w+: (?:\{.*|".*",|\w+,)$|[{}],?$|\w+ += )/;
/** `Expected: 12.35`, `  left: 1`, `to equal`: the values that an assertion compared; and the `symbol:` that javac lacks. */
const COMPARED_VALUE =
  /^(?:\[ERROR\])?\s*(?:(?:[Ee]xpected|Received|symbol|[Aa]ctual|left|right|[Gg]ot|want|Messages|Locator)(?: [a-z ]{1,20})? ?:|Expected$|(?:not )?to (?:equal|be|have|contain|match|receive)\b|<.{1,200}>: )/;
/** `(-want +got):`, `expect(received).toEqual(expected)`, `Failed asserting that two arrays are equal.` */
const ANNOUNCES_DIFF = /\bdiff\b.{0,40}:$|\+\w+\):?$|^\s*(?:Error: )?expect\(|^Failed asserting that two/i;
/** `-   "b": 3,`, but not the legend: `- Expected  - 1`, `+++ Actual` */
const CHANGED_LINE = /^\s*[-+](?![-+]{2}| (?:Expected|Received|Snapshot)\b)\s*\S/;
/** `to update it:`, GoogleTest's `a_test.cc:9: Failure`, Ginkgo's `Test Panicked` */
const UNFINISHED = /:$|\d: Failure$|Test Panicked$/;
/** `request failed: {`, and in the reply under it, `"message": "the role lacks a permission",` */
const [OPENS_JSON, MESSAGE_FIELD] = [/ \{$/, /^\s*"(?:message|error_description|detail)": "/i];
/** `Caused by: java.io.IOException: ` or Node's `[cause]: Error: `, before the message that a wrapping exception often repeats */
const CAUSED_BY = /^\s*(?:[Cc]aused by|\[cause\]): (?:[\w.$]+: )?(?=\S)/;

export function readKey(head: LogRecord, body: LogRecord[], shape: Shape | null): Key {
  const lines = body.filter((record) => !isFrame(record) && !SAYS_NO_REASON.test(ownText(record)));
  const found = findReason(lines, shape);
  const rest = found ? lines.slice(lines.indexOf(found) + 1) : lines;
  const opening = found && shape?.continues ? [head, found] : [found ?? head];
  const message = shape?.lists ? opening : finish(opening, rest, shape);
  const cause = rest.findLast((record) => CAUSED_BY.test(ownText(record)) && countTellingWords(record.text) > 2);
  const isNews = cause !== undefined && !join(message).includes(ownText(cause).replace(CAUSED_BY, '').trim());
  return {
    record: { ...(opening[0] ?? head), text: join(redactAmong(isNews ? [...message, cause] : message, body)) },
    found,
    quotedLines: [found, cause].flatMap((record) => record?.line ?? []),
  };
}

export function isFrame(record: LogRecord): boolean {
  return STACK_FRAME.test(ownText(record));
}

function findReason(lines: LogRecord[], shape: Shape | null): LogRecord | undefined {
  if (shape?.reason) return shape.reason(lines);
  if (shape?.continues || shape?.above) return lines[0];
  if (shape?.kind !== 'test' || shape.lists) return undefined;
  return lines.find(({ text }) => countTellingWords(text) > 0);
}

/** Adds the lines that finish what a message says: the rest of its sentence, the values compared, or their difference. */
function finish(opening: LogRecord[], rest: LogRecord[], shape: Shape | null): LogRecord[] {
  if (ANNOUNCES_DIFF.test(ownText(opening[0])) && !COMPARED_VALUE.test(ownText(rest[0]))) {
    const changed = rest.filter((record) => CHANGED_LINE.test(ownText(record)));
    if (changed.length > 0) return [...opening, ...changed.slice(0, MAX_LINES.changed)];
  }
  const inJson = OPENS_JSON.test(join(opening)) && rest.find((record) => MESSAGE_FIELD.test(ownText(record)));
  if (inJson) return [...opening, inJson];
  const message = [...opening];
  for (const next of rest.slice(0, MAX_LINES.message - opening.length)) {
    const text = join(message);
    const saysTooLittle = shape !== null && !isWrapper(shape.kind) && countTellingWords(text) < ENOUGH_WORDS;
    const goesOn = UNFINISHED.test(text) || (saysTooLittle && mayGoOn(opening[0], next));
    if (!goesOn && !COMPARED_VALUE.test(ownText(next))) break;
    message.push(next);
  }
  return message;
}

/** A line that is passed over may be the one that names a picked value as a secret. */
function redactAmong(picked: LogRecord[], body: LogRecord[]): LogRecord[] {
  const clean = withoutSecrets(body.slice(0, body.findLastIndex((record) => picked.includes(record)) + 1));
  return picked.map((record) => clean[body.indexOf(record)] ?? record);
}

function mayGoOn(first: LogRecord | undefined, next: LogRecord): boolean {
  return indentOf(ownText(next)) >= indentOf(ownText(first)) && classifyLine(next.text)?.kind !== 'exit';
}

function join([opening, ...rest]: LogRecord[]): string {
  const parts = rest.map((record) => ownText(record).replace(REPEATED_OPENING, '').replace('##[warning]', '').trim());
  return [opening?.text.trimEnd(), ...parts].join(' ');
}
