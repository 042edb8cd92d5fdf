import { classifyLine } from './error-line.js';
import type { LogRecord } from './record.js';
import { complains, countTellingWords } from './wording.js';

/** What the lines after a block show of its fate. */
export interface Sequel {
  /**
   * `ignored`: the script or the test that printed it went on as if nothing had happened. `exit`: something ended on it.
   * `retried`: another try was announced, and got further.
   */
  outcome: 'ignored' | 'exit' | 'raised-again' | 'retried' | null;
  /** The line on which `set -x` shows the script's next real command. */
  nextCommandLine: number | null;
}

const LINES_TO_OUTCOME = 3;
const LINES_OF_PROGRESS = 2;
/** `+ true` after `command || true`, or Ansible's `...ignoring` */
const IGNORES = /^(?:\++ (?:true|:)|\.\.\.ignoring)$/;
/** `--- PASS: TestParse`, `PASSED [ 40%]`, or what ends a test otherwise */
const VERDICT = /^\s*(?:--- (?:PASS|FAIL)|PASSED\b|FAIL|panic: |=== RUN )/;
/** What Python prints between an exception and the one that wraps it. */
const RAISED_AGAIN = /During handling of the above|The above exception was the direct cause/;
/** `Attempt 1 failed. Retrying in 5s`, `Falling back to the mirror` */
const TRIES_AGAIN = /\b(?:retrying|will retry|trying (?:again|the|an?)|falling back)\b/i;
/** A traced command other than a message */
const TRACE = /^\++ (?!echo |printf |'?\[)/;
/** `+ exit 1` */
const GIVES_UP = /^\++ (?:exit|return) [1-9]/;
/** `+ kubectl get nodes`, but not an assignment, a test, a message or the way out */
const COMMAND = /^\++ (?!\w+=|'?\[|(?:echo|printf|exit|return|set|local|trap|cat|test|sleep|rm|popd|cd|false)\b)/;

/** `mayBeExpected` for an error of the kind that a test provokes on purpose. */
export function readSequel(later: LogRecord[], mayBeExpected: boolean): Sequel {
  const testPassed = mayBeExpected && later.find(({ text }) => VERDICT.test(text))?.text.includes('PASS') === true;
  return {
    outcome: testPassed ? 'ignored' : getsFurther(later) ? 'retried' : outcomeIn(later),
    nextCommandLine: later.find(({ text }) => COMMAND.test(text))?.line ?? null,
  };
}

function getsFurther(later: LogRecord[]): boolean {
  const retry = later.slice(0, LINES_TO_OUTCOME).findIndex(({ text }) => TRIES_AGAIN.test(text));
  const next = retry < 0 ? [] : later.slice(retry + 1, retry + 1 + LINES_OF_PROGRESS);
  return next.length === LINES_OF_PROGRESS && next.every(({ text }) => !classifyLine(text) && !complains(text));
}

/** Lines that say nothing are passed over, so that a wrapper's own words change nothing. */
function outcomeIn(later: LogRecord[]): Sequel['outcome'] {
  let lines = 0;
  for (const { text } of later) {
    if (IGNORES.test(text)) return 'ignored';
    if (RAISED_AGAIN.test(text)) return 'raised-again';
    const kind = classifyLine(text)?.kind;
    if (GIVES_UP.test(text) || kind === 'exit' || kind === 'relayed') return 'exit';
    if (TRACE.test(text) || (countTellingWords(text) > 0 && ++lines >= LINES_TO_OUTCOME)) return null;
  }
  return null;
}
