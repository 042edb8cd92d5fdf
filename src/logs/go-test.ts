import type { Context } from './context.js';
import { type LogRecord, withoutMargin } from './record.js';
import { complains, countTellingWords } from './wording.js';

const MAX_LINES = { searched: 400, panic: 30, race: 3 };
/** `=== RUN   TestParse`: under `-v`, what follows is that test's, until the next such line. */
const TURN = /^=== (RUN|CONT|NAME) +(\S+)/;
/** `--- PASS: TestParse (0.00s)` */
const VERDICT = /^\s*--- (?:PASS|FAIL|SKIP): /;
/** `FAIL	example.com/dates	0.1s`, `ok  	example.com/store` */
const PACKAGE_ENDS = /^(?:FAIL|ok)(?:\s|$)/;
/** `    parse_test.go:14: got 2, want 3` */
const MESSAGE = /^\s+[\w.-]+\.go:\d+:(?: |$)/;
/** `got 2, want 3`, `expected no error`, `failed to connect` */
const ASSERTION = /\b(?:expected|want(?:ed)?|got|unexpected|mismatch|not match|should|doesn't|didn't)\b/i;
/** `panic: assignment to entry in nil map`, testify's `Error:  Not equal:`, an example's `got:` */
const SURE_REASON = /^panic: |^\s+Error: +\t|^got:$/;
/** What follows a verdict without indentation, yet is the test's own. */
const OUTCOME = /^panic: |^got:$/;
const RACE = { report: 'WARNING: DATA RACE', message: 'race detected during execution of test' };

/** A test's own lines: under its verdict, before it under `-v`, or named as its own by `-json`; and its panic or race. */
export function gatherGoTest(test: string, under: LogRecord[], context: Context): LogRecord[] {
  const after = context.after(MAX_LINES.searched);
  const before = context.before(MAX_LINES.searched);
  const isOfSubtest = ({ text }: LogRecord): boolean => text.includes(`--- FAIL: ${test}/`);
  const own = upTo(VERDICT, under).filter((record) => record.test === undefined);
  // What a test logs while its subtests fail is no reason of its own.
  const printed = own.length > 0 || [...before, ...after].some(isOfSubtest) ? own : printedBefore(test, before);
  const sequel = upTo(PACKAGE_ENDS, after.slice(0, MAX_LINES.panic)).filter(
    (record) => !isOfSubtest(record) && record.text !== '',
  );
  const hasRaced = printed.some(({ text }) => text.endsWith(RACE.message));
  return [...(hasRaced ? racingAccess(before) : []), ...printed, ...(OUTCOME.test(textOf(sequel[0])) ? sequel : [])];
}

function printedBefore(test: string, before: LogRecord[]): LogRecord[] {
  // Where the test printed more than was kept, the lines before the first turn are taken for its own.
  const isAllOwn = !before.some((record) => TURN.test(textOf(record)) || VERDICT.test(textOf(record)));
  let speaker = isAllOwn && before.slice(-MAX_LINES.panic).some(isMessage) ? test : undefined;
  let printed: LogRecord[] = [];
  for (const record of before) {
    const text = textOf(record);
    const [, turn, name] = TURN.exec(text) ?? [];
    // Another package may have a test of the same name.
    if (turn === 'RUN' && name === test) printed = [];
    if (turn !== undefined || VERDICT.test(text)) speaker = name;
    else if ((record.test ?? speaker) === test && /^\s+\S/.test(text)) printed.push(record);
  }
  return printed;
}

function racingAccess(before: LogRecord[]): LogRecord[] {
  const start = before.findLastIndex((record) => textOf(record) === RACE.report);
  return start < 0 ? [] : before.slice(start, start + 1 + MAX_LINES.race);
}

/** `t.Log` and `t.Error` print alike, so the last message that reads like an assertion is taken for the reason. */
export function findGoReason(output: LogRecord[]): LogRecord | undefined {
  const messages = output.filter(isMessage);
  const telling = messages.filter(({ text }) => countTellingWords(text.replace(MESSAGE, '')) > 0);
  return (
    output.find((record) => SURE_REASON.test(textOf(record))) ??
    telling.findLast(({ text }) => ASSERTION.test(text)) ??
    telling.findLast(({ text }) => complains(text)) ??
    messages.at(-1) ??
    output.find(({ text }) => complains(text))
  );
}

function isMessage(record: LogRecord): boolean {
  return MESSAGE.test(textOf(record));
}

function upTo(end: RegExp, lines: LogRecord[]): LogRecord[] {
  const length = lines.findIndex((record) => end.test(textOf(record)));
  return length < 0 ? lines : lines.slice(0, length);
}

/** Unlike `ownText`, this keeps a klog prefix, which tells a program's log from the test's messages. */
function textOf(record: LogRecord | undefined): string {
  return withoutMargin(record?.text ?? '');
}
