/** What a test's framework wrote of its failure, in a JUnit report. */
interface FailureText {
  /** The `message` attribute. */
  summary: string;
  body: string;
}

/** `Failed`, `collection failure`: a summary that every failure of its framework has */
const EMPTY_SUMMARY = /^(?:(?:test |collection )?(?:failed|failure|error)|failed in step .*|)$/i;
/** `tests/network/port_forward.go:103`, alone on its line */
const BARE_PLACE = /^\S+\.\w{1,6}:\d+(?: \+0x[\da-f]+)?$/;
/** `at Object.run (a.js:1:2)`, `In [It] at: a.go:1`, `=== RUN TestA`, `+ exit 1`: lines that say where, not why */
const SAYS_WHERE = /^(?:at |In \[|=== |--- (?:FAIL|PASS|SKIP)|\+ |Traceback \(|File ")/;
/** `Condition not satisfied:`, `Expected`, `Timed out after 180.001s.`: lines that the next ones complete */
const OPENING = /:$|^Expected$|^Timed out after [\d.]+s\.$|^(?:Error: )?expect\(/;
/** The start of `[FAILED] no endpoints` */
const VERDICT_MARK = /^(?:\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED)\]|:) /;
const MAX_JOINED_LINES = 6;

/** pytest's `E   assert 0 >= 1` */
const PYTEST_ERROR = /^E {3,}(\S.*)/;
/** `KeyError: 'name'`, the end of a Python traceback */
const PYTHON_EXCEPTION = /^[\w.]{1,100}(?:Error|Exception)\b/;
/** Gomega's `Unexpected error:` */
const GOMEGA_ERROR = /(?:Unexpected error|but got an error):$/;
/** `    connection refused`, before or after the dump of the error's fields */
const GOMEGA_MESSAGE = /^ {4}([^\s<{}].*)/;
/** `    a_test.go:12: got 1, want 2` */
const GO_TEST_LINE = /^\s+([\w.-]+\.go):(\d+): *(.*)/;
/** testify's `Error:      	Not equal:`, up to its next field */
const TESTIFY_ERROR = /^\s+Error: {2,}\t?([^]*?)(?:\n\s*\n|\n\s+(?:Test|Messages|Diff):|$(?![^]))/m;
/** The words of `want 2, got 1` or `FATAL: no route` */
const COMPLAINT = /\b(?:fail\w*|fatal|error|want\w*|unexpected|mismatch|timed out|expected .* (?:got|but))\b/i;

/** Each finds the reason in one framework's text, or gives nothing. */
const READERS: ((lines: string[]) => string | undefined)[] = [
  function goPanic(lines) {
    return lines.find((line) => line.startsWith('panic: '));
  },
  function pytest(lines) {
    const start = lines.findLastIndex((line, at) => PYTEST_ERROR.test(line) && !lines[at - 1]?.startsWith('E'));
    return PYTEST_ERROR.exec(lines[start] ?? '')?.[1];
  },
  function pythonTraceback(lines) {
    const isTraceback = lines.some((line) => line.startsWith('Traceback ('));
    return isTraceback ? lines.findLast((line) => PYTHON_EXCEPTION.test(line)) : undefined;
  },
  function gomegaError(lines) {
    const at = lines.findIndex((line) => GOMEGA_ERROR.test(line));
    const [message] = at < 0 ? [] : lines.slice(at).flatMap((line) => GOMEGA_MESSAGE.exec(line)?.[1] ?? []);
    return message && [...telling(lines.slice(0, at)).slice(0, 1), message].join(': ');
  },
  function testify(lines) {
    return TESTIFY_ERROR.exec(lines.join('\n'))?.[1];
  },
  function goTest(lines) {
    const at = goComplaintIndex(lines);
    return at < 0 ? undefined : firstStatement([GO_TEST_LINE.exec(lines[at] ?? '')?.[3] ?? '', ...lines.slice(at + 1)]);
  },
];

/** The places that frameworks print, the most exact first. The groups are the file and the line. */
const PLACES = [
  /** Ginkgo's `In [It] at: test/e2e/a.go:41 @ 07/10/26` */
  /^In \[.{1,60}\] at: (\S+):(\d+)/,
  /** pytest's `tests/a.py:56: in test_a` */
  /^(\S+\.py):(\d+): /,
  /** Python's `File "tests/a.py", line 56, in test_a` */
  /^\s*File "(.+)", line (\d+)/,
  /** `at Object.run (src/a.test.js:10:21)`, `at a.BTest.run(BTest.java:181)`, `at src/a.js:1:2` */
  /^\s*(?:at|❯) (?:.*[( ])?([^\s()]+\.\w{1,6}):(\d+)(?::\d+)?\)?$/,
];
/** A frame of `node_modules/jest/run.js` or of `org.junit.Assert.fail` */
const FOREIGN_FRAME =
  /node_modules|site-packages|\(node:|\(internal\/|at (?:org\.(?:junit|assertj|spockframework)|java|jdk|sun)\./;
const MAX_PLACE_LINE = 500;

/** The line that says why. Null where the framework wrote none. */
export function findReason({ summary, body }: FailureText): string | null {
  const summaryLines = summary.split('\n');
  const lines = body.trim() ? body.split('\n') : summaryLines;
  const stated = EMPTY_SUMMARY.test(summary.trim()) ? undefined : firstStatement(summaryLines);
  const reason = READERS.map((read) => read(lines)).find(Boolean) ?? stated ?? firstStatement(lines);
  return (reason ?? summary).replace(/\s+/g, ' ').trim() || null;
}

/** Where in the tested project the test failed. */
export function findPlace({ body }: FailureText): { file: string; line: number } | null {
  const lines = body.split('\n').filter((line) => line.length <= MAX_PLACE_LINE && !FOREIGN_FRAME.test(line));
  const matches = [
    ...PLACES.map((place) => lines.map((line) => place.exec(line)).find(Boolean)),
    GO_TEST_LINE.exec(lines[goComplaintIndex(lines)] ?? ''),
    // Ginkgo 1 gives the place of the test first, and that of the failure last.
    /^(.+):(\d+)/.exec(lines.map((line) => line.trim()).findLast((line) => BARE_PLACE.test(line)) ?? ''),
  ];
  const [, file, line] = matches.find(Boolean) ?? [];
  return file ? { file, line: Number(line) } : null;
}

/** `go test` prints what a test merely logs in the same form as what fails it. */
function goComplaintIndex(lines: string[]): number {
  const complaint = lines.findLastIndex((line) => COMPLAINT.test(GO_TEST_LINE.exec(line)?.[3]?.slice(0, 500) ?? ''));
  return complaint >= 0 ? complaint : lines.findLastIndex((line) => GO_TEST_LINE.test(line));
}

function firstStatement(lines: string[]): string | undefined {
  const [first, ...rest] = telling(lines);
  return first && OPENING.test(first) ? [first, ...rest.slice(0, MAX_JOINED_LINES - 1)].join(' ') : first;
}

function telling(lines: string[]): string[] {
  const trimmed = lines.map((line) => line.trim().replace(VERDICT_MARK, ''));
  return trimmed.filter((line) => line !== '' && !BARE_PLACE.test(line) && !SAYS_WHERE.test(line));
}
