import type { Context } from './context.js';
import { type LogRecord, withoutMargin } from './record.js';
import { complains, countTellingWords } from './wording.js';

const LINES_SEARCHED = 400;
const PANIC_LINES = 30;
/** `=== RUN   TestParse`: under `-v`, what follows is that test's, until the next such line. */
const TURN = /^=== (?:RUN|CONT|NAME) +(\S+)/;
/** `--- PASS: TestParse (0.00s)` */
const VERDICT = /^\s*--- (?:PASS|FAIL|SKIP): /;
/** `    parse_test.go:14: got 2, want 3` */
const MESSAGE = /^\s+[\w.-]+\.go:\d+:(?: |$)/;
/** `got 2, want 3`, `expected no error`, `failed to connect` */
const ASSERTION = /\b(?:expected|want(?:ed)?|got|unexpected|mismatch|not match|should|doesn't|didn't)\b/i;
/** `panic: assignment to entry in nil map`, or testify's `Error:  Not equal:` */
const SURE_REASON = /^panic: |^\s+Error: +\t/;

/** A test's own lines: under its verdict, before it under `-v`, or named as its own by `-json`; and its panic. */
export function goTestOutput(test: string, verdict: LogRecord, under: LogRecord[], context: Context): LogRecord[] {
  const after = context.after(PANIC_LINES).filter((record) => !VERDICT.test(textOf(record)) && record.text !== '');
  const panic = textOf(after[0]).startsWith('panic: ') ? after : [];
  const nested = under.findIndex((record) => VERDICT.test(textOf(record)));
  const own = verdict.test === undefined ? under.slice(0, nested < 0 ? undefined : nested) : [];
  const failsWithSubtest = textOf(context.after(1)[0]).includes(`--- FAIL: ${test}/`);
  return [...(own.length > 0 || failsWithSubtest ? [] : printedBefore(test, context)), ...own, ...panic];
}

function printedBefore(test: string, context: Context): LogRecord[] {
  const before = context.before(LINES_SEARCHED);
  // Where the test printed more than was kept, the lines before the first turn are taken for its own.
  const isAllOwn = !before.some((record) => TURN.test(textOf(record)) || VERDICT.test(textOf(record)));
  let speaker =
    isAllOwn && before.slice(-PANIC_LINES).some((record) => MESSAGE.test(textOf(record))) ? test : undefined;
  return before.filter((record) => {
    const turn = TURN.exec(textOf(record));
    if (turn || VERDICT.test(textOf(record))) speaker = turn?.[1];
    return !turn && (record.test ?? speaker) === test && /^\s+\S/.test(textOf(record)) && !VERDICT.test(textOf(record));
  });
}

/** `t.Log` and `t.Error` print alike, so the last message that reads like an assertion is taken for the reason. */
export function goTestReason(output: LogRecord[]): LogRecord | undefined {
  const messages = output.filter((record) => MESSAGE.test(textOf(record)));
  const telling = messages.filter(({ text }) => countTellingWords(text.replace(MESSAGE, '')) > 0);
  return (
    output.find((record) => SURE_REASON.test(textOf(record))) ??
    telling.findLast(({ text }) => ASSERTION.test(text)) ??
    telling.findLast(({ text }) => complains(text)) ??
    messages.at(-1) ??
    output.find(({ text }) => complains(text))
  );
}

function textOf(record: LogRecord | undefined): string {
  return withoutMargin(record?.text ?? '');
}
