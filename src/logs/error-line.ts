import { partsOfRecord } from './record.js';

/** What a line says of a failure. It is known by its shape alone, whichever tool printed it. */
export type ErrorKind =
  /** A compiler or linter points at a place in a file. */
  | 'diagnostic'
  /** A test runner names a test that failed. */
  | 'test'
  /** A build tool names a task that failed. */
  | 'task'
  | 'exception'
  /** A program says why it stops. */
  | 'stated'
  /** Something was waited for in vain. */
  | 'timeout'
  /** A wrapper says that a command of its own failed. */
  | 'relayed'
  /** A program logs an error, and may go on. */
  | 'logged'
  /** Something failed, and no reason is given. */
  | 'summary'
  /** Only an exit status, or a pointer to more help. */
  | 'exit';

export interface ErrorLine {
  kind: ErrorKind;
  /** 0 says nothing, 1 is weak, 2 is an error, 3 is a specific one. */
  strength: number;
}

const STRENGTH: Record<ErrorKind, number> = {
  diagnostic: 3,
  test: 3,
  task: 3,
  exception: 3,
  stated: 3,
  timeout: 2,
  relayed: 2,
  logged: 2,
  summary: 1,
  exit: 0,
};

/** In a long log, only the lines that hold one of these, in any letter case, are classified. */
export const ERROR_WORDS = [
  ...['error', 'faile', 'failu', 'fail:', 'fail ', 'fail\t', 'fail!', 'fail]', 'fatal', 'panic', 'exception', ' err! '],
  ...['denied', 'not found', 'no such file', 'unbound variable', 'unable to', 'could not', 'cannot ', 'timed out'],
  ...['undefined: ', 'and not used', 'segmentation fault', 'killed ', 'not ok ', '  ● ', ' ✕ ', 'no rule to make'],
  ...['(HTTP 4', '(HTTP 5'],
];

const MAX_EXAMINED = 1000;

/** What wraps a tool's own line: `##[error]`, BuildKit's `#72 0.149 `, Terraform's `│ `, a date and time. */
const WRAPPING =
  /^(?:##\[error\]|#\d+ |\d+\.\d+ |[│╷] |\[?\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]{8,18}Z?\]? |\[\d\d:\d\d:\d\d\] |\s+)+/;

const anyOf = (...expressions: RegExp[]): RegExp => new RegExp(expressions.map(({ source }) => source).join('|'));
const startsWith = (...expressions: RegExp[]): RegExp => new RegExp(`^(?:${anyOf(...expressions).source})`);

/** Lines that hold an error word without reporting an error. */
const NOT_AN_ERROR = startsWith(
  /(?:--- )?(?:PASS|SKIP|XFAIL|XPASS)|ok\s|=== [A-Z]{3}|[✓✔√]|\[gw\d+\] \[[ \d]+%\] [PSX]/, // a test that did not fail
  /(?:go: )?[Dd]ownload(?:ing|ed) |Compiling |Checking |Collecting |Requirement already /, // a package named "errors"
  /at \S|File "|\d+ \||raise |throw |return |if |assert |except |echo |\/\/|# /, // stack frames and source code
  /##\[(?:warning|debug|notice|group|command)\]|\[command\]|::(?:warning|debug|notice)|\[(?:INFO|DEBUG|WARN(?:ING)?)\]/,
  /(?:npm )?(?:[Ww]arn(?:ing)?|WARN(?:ING)?)\b|\S{1,300}: (?:warning|note): /,
);

/** The first shape that fits gives the kind. */
const SHAPES: [ErrorKind, RegExp][] = [
  [
    'exit',
    startsWith(
      /(?:[Ee]rror:? |ERROR:? |\[?ELIFECYCLE\]? +)?(?:[Ee]xit (?:status|code)|(?:Process|Command|Script) (?:completed|exited|failed|finished)(?: with)?(?: exit)?(?: code| status)?):? \d+\.?$/,
      /g?make(?:\[\d+\])?: \*\*\* \[.{0,300}\] Error \d+/, // make: *** [Makefile:46: test] Error 1
      /The process '.{1,300}' failed with exit code/,
      /(?:npm (?:error|ERR!)|\[ERROR\])\s*(?:$|code |errno |path |command |A complete log|Usage:|Options:|Run "|aliases: |\[|-| {2}|Re-run |To see |For more |After correcting|Clean install|npm \w+$)/,
      /(?:info|note|hint|help|Hint|Note)[: ]|For more information|Run with |> Run with /,
    ),
  ],
  [
    'diagnostic',
    startsWith(
      /\S{1,300}?[:(]\d+(?:[:,]\d+)?\)?:? (?:- )?(?:fatal )?error\b/, // a.cpp:25:5: error:   a.ts(3,1): error TS2322
      /\S{1,300}\.go:\d+:\d+: /, // node.go:212:19: undefined: x
      /\[ERROR\] \S{1,300}:\[\d+,\d+\]|error\[E\d+\]|e: \S+:\d+|\d+:\d+\s+error\s/, // Maven, rustc, Kotlin, ESLint
    ),
  ],
  [
    'test',
    startsWith(
      /--- FAIL: |\[(?:FAIL|Fail|PANICKED!|TIMEDOUT)\] \S/, // go test, Ginkgo's summary
      /FAIL(?::| +\[[^\]]{0,20}\]| +\S+ >) \S|● (?!Console)(?!\S+\.service)\S|✕ \S|not ok \d/, // unittest, Jest, nextest, TAP
      /(?:FAILED|ERROR) \S+(?:::|\.py\b)|ERROR: test\w* \(/, // pytest's summary, unittest
      /\S.{0,300} > .{1,300} FAILED$|test \S+ \.\.\. FAILED|.{0,200}\bTEST FAILURE: /, // Gradle, cargo test
      /\[ERROR\] .{1,300}<<< (?:FAILURE|ERROR)!|Failed \S+ \[[\d<]|rspec \S+:\d+ # /, // Surefire, dotnet, RSpec
    ),
  ],
  ['task', startsWith(/Execution failed for task |\[ERROR\] Failed to execute goal |fatal: \[\S+\]: FAILED!|FAIL +\S+\.[jt]sx?\b/)],
  ['relayed', /process ".{1,900}" did not complete successfully|^Error: (?:Command failed|Process exited)/],
  [
    'summary',
    startsWith(
      /FAIL\b|FAILURE: |BUILD FAIL|• (?:\[FAILED\]|Failure)|> Task \S+ FAILED|Test Suite Failed|Validation Failed$|VALIDATION ERRORS/,
      /(?:[Ee]rror|ERROR|FATAL):? (?:[\w'-]{1,40} ){0,4}[\w-]{0,40}(?:failed|FAILED|failure)[.!]?$/, // error: test run failed
      /error: (?:could not compile|aborting due to|subprocess-exited)|\[ERR_PNPM_RECURSIVE/,
    ),
  ],
  [
    'timeout',
    startsWith(/(?:[Ee]rror|ERROR): (?:[\w -]{1,40}: )?(?:[Tt]imed out|context deadline exceeded|timeout)[^:]{0,200}$/),
  ],
  [
    'exception',
    startsWith(
      /(?:E +|Caused by: |Uncaught |Exception in thread "[^"]{0,99}" )?[\w.$]{1,200}(?:Error|Exception)(?: \[\w+\])?(?:: | at |$)/,
      /panic: |fatal error: |thread '.{1,200} panicked at /,
    ),
  ],
  [
    'stated',
    startsWith(
      /(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?: \[[^\]]{0,80}\]| from server(?: \(\w+\))?| response from daemon)?:\s+\S/,
      /\[FAILED\] |npm (?:error|ERR!) \S|E: \S|error [A-Z"]|\[?ERR_PNPM_|An error occurred \(\w+\)/, // Ginkgo, npm, apt, Yarn, aws
      /\S{1,300}: (?:line )?\d+: .{0,300}(?:unbound variable|not found|No such file|[Pp]ermission denied|syntax error|Killed|Segmentation fault)/,
      /g?make(?:\[\d+\])?: \*\*\* |curl: \(\d+\) |remote: (?:Permission|error|fatal)|Unable to connect to the server: /,
      /[a-z][\w.-]{1,30}: (?!Exiting ).{0,300}?(?:[Ee]rror|[Cc]annot |denied|not found|No such file|[Uu]nable to|[Cc]ould not|\(HTTP [45]\d\d\))/, // wget: server returned error
    ),
  ],
  [
    'logged',
    anyOf(
      /^(?:[Ee]rror|ERROR|[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]annot) \S/,
      /\[(?:ERROR|FATAL|error)\]|level"?[=:]"?(?:error|fatal)\b|\b(?:ERROR|FATAL):? \S|[ "]err(?:or)?=["\w]/,
      /\b(?:[Ee]rror|[Ff]ailed to|[Uu]nable to) [a-z].{0,200}: \S|\bunexpected error\b.{0,80}: \S|\b(?:failed|error): \S/,
    ),
  ],
  ['summary', /\b(?:[Ff]ailed|FAILED|FAILURE)\b(?<!\b0 .{6})(?![:=] ?(?:0|false))/],
];

/** Null for a line that reports no error. */
export function classifyLine(text: string): ErrorLine | null {
  const kind = kindOf(text.slice(0, MAX_EXAMINED));
  return kind && { kind, strength: STRENGTH[kind] };
}

function kindOf(text: string): ErrorKind | null {
  const { level, message } = partsOfRecord(text);
  const own = message.replace(WRAPPING, '').trimEnd();
  if (level === null && NOT_AN_ERROR.test(own)) return null;
  const kind = SHAPES.find(([, shape]) => shape.test(own))?.[0] ?? null;
  if (level !== null) return klogKind(level, kind);
  const annotated = message.startsWith('##[error]');
  return annotated && (kind === null || kind === 'logged') ? 'stated' : kind;
}

/** A program exits after a line at level F, and goes on after any other, however that line is worded. */
function klogKind(level: string, kind: ErrorKind | null): ErrorKind | null {
  if (level === 'F') return 'stated';
  if (kind === null) return level === 'E' ? 'logged' : null;
  return STRENGTH[kind] > STRENGTH.logged ? 'logged' : kind;
}
