/** What a line says of a failure. It is known by its shape alone, whichever tool printed it. */
export type ErrorKind =
  /** A compiler or linter points at a place in a file. */
  | 'diagnostic'
  /** A test runner names a test that failed. */
  | 'test'
  /** A build tool or test runner names a task, a file or one attempt that failed. */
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
  /** Only an exit status, a count, or a pointer to more help. */
  | 'exit';

/** In a long log, only the lines that hold one of these, in any letter case, are classified as they stream by. */
// prettier-ignore
export const ERROR_WORDS = [
  'error', 'faile', 'failu', 'fail:', 'fail ', 'fail\t', 'fail!', 'fail]', 'fatal', 'panic', 'exception', ' err! ',
  'denied', 'not found', 'no such file', 'unbound variable', 'unable to', 'could not', 'cannot ', 'timed out',
  'undefined: ', 'undefined reference', 'undefined symbol', 'and not used', 'segmentation fault', 'killed ',
  'not ok ', '  ● ', ' ✕ ', ' ✘ ', '] › ', ') test ', 'no rule to make', '(http 4', '(http 5', 'err_pnpm_',
  'e: file:///', 'would reformat', 'warning: data race',
];

const anyOf = (...expressions: RegExp[]): RegExp => new RegExp(expressions.map(({ source }) => source).join('|'));
const startsWith = (...expressions: RegExp[]): RegExp => new RegExp(`^(?:${anyOf(...expressions).source})`);

/** Lines that hold an error word without reporting an error. */
export const NOT_AN_ERROR = startsWith(
  /(?:--- )?(?:PASS|SKIP|XFAIL|XPASS)|ok\s|=== [A-Z]{3}|[✓✔√]|\[gw\d+\] \[[ \d]+%\] [PSX]/, // a test that did not fail
  /(?:go: )?[Dd]ownload(?:ing|ed) |Compiling |[Cc]hecking |Collecting |Requirement already /, // a package named "errors"
  /debconf: |-- (?:Performing Test|Looking for|Could NOT find)|SLF4J: /, // probes and complaints that are routine
  /at \S|File "|\d+ +\||raise |throw |return |if |assert |except |echo |\/\/ |# |[+-]\s{2}/, // frames, code and diffs
  /##\[(?:warning|debug|notice|group|command)\]|\[command\]|::(?:warning|debug|notice)|\[(?:INFO|info|DEBUG|WARN(?:ING)?)\]/,
  /(?:npm )?(?:[Ww]arn(?:ing)?|WARN(?:ING)?)\b(?!: DATA RACE)|\S{1,300}:? (?:warning|note)[: ]|w: /,
);

const EXIT = startsWith(
  /(?:[Ee]rror:? |ERROR:? |\[?ELIFECYCLE\]? +)?(?:[Ee]xit (?:status|code)|\w{1,20} (?:completed|exited|failed|finished)(?: with)?(?: exit)?(?: code| status)?):? \d+\.?$/,
  /g?make(?:\[\d+\])?: \*\*\* (?:\[.{0,300}\] Error \d+|Waiting)|ninja: build stopped/, // make: *** [Makefile:46: test] Error 1
  /The process '.{1,300}' failed with exit code|collect2: error: ld returned|clang\S*: error: linker command failed/,
  /(?:npm (?:error|ERR!)|\[ERROR\])\s*(?:$|code |errno |path |command |A complete log|Usage:|Options:|Run "|aliases: |\[|-| {2}|Re-run |To see |For more |After correcting|npm \w+$)/,
  /(?:\[(?:ERROR|error)\] )?(?:Tests?(?: run| Suites| Files)?: +\d|Total time|(?:Found|✖) \d+ |(?:\d+|one) (?:errors?|problems?|files?|examples?)\b)/, // Found 3 errors.
  /(?:info|note|hint|help|Hint|Note)[: ]|For more information|(?:> )?Run with |https?:\/\/\S+(?: -- |$)/,
);

const DIAGNOSTIC = startsWith(
  /\S{1,300}?[:(]\d+(?:[:,]\d+)?\)?:? (?:- )?(?:fatal )?error\b/, // a.cpp:25:5: error:   a.ts(3,1): error TS2322
  /(?:\[error\] |e: )?\S{1,300}\.\w{1,8}:\d+:\d+:? \S/, // node.go:212:19: undefined: x
  /\[ERROR\] \S{1,300}:\[\d+,\d+\]|error\[E\d+\]|error TS\d+|\d+:\d+\s+(?:error|Error:)\s/, // Maven, rustc, tsc, ESLint
  /\S{1,300} ?: error [A-Z]{2,7}\d+|CMake Error|Type error: |Module not found: /, // MSBuild, CMake, bundlers
  /\S{1,300} undefined reference to |Undefined symbols for |ld(?:\.\w+)?: (?:error: |cannot find )/, // linkers
  /Diff in \S+|[Ww]ould reformat:? |\^-*\^? SC\d+|[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`][a-z]/, // rustfmt, Black, ShellCheck, Ruff
);

const TEST = startsWith(
  /\d+\) (?:\[[\w -]{1,40}\] › |test \S)/, // Playwright's and ExUnit's lists of failures
  /--- FAIL: |\[(?:FAIL|Fail|PANICKED!|TIMEDOUT)\] \S/, // go test, Ginkgo's summary
  /FAIL(?::(?! \/\/)| +\[[^\]]{0,20}\]| +\S+ >) \S|● (?!Console)(?!\S+\.service)\S|not ok \d/, // unittest, nextest, Vitest, Jest, TAP
  /(?:FAILED|ERROR) \S+(?:::|\.py\b)|ERROR: test\w* \(/, // pytest's summary, unittest
  /\S.{0,300} > .{1,300} FAILED$|test \S+ \.\.\. FAILED|.{0,200}\bTEST FAILURE: |- .{1,300} \*\*\* FAILED/, // Gradle, cargo test, ScalaTest
  /\[ERROR\] .{1,300}<<< (?:FAILURE|ERROR)!|Failed \S+ \[[\d<]|rspec \S+:\d+ # /, // Surefire, dotnet, RSpec
  /\d+\/\d+ Test +#\d+: .{1,200}\*\*\*(?:Failed|Exception|Timeout)|\/\/\S+ +FAILED in /, // CTest, Bazel
);

const TASK = startsWith(
  /Execution failed for task |\[ERROR\] Failed to execute goal |fatal: \[\S+\]: FAILED!|FAIL +\S+\.[jt]sx?\b/,
  /[✕✘] +(?!\[ERROR\])\S|FAIL: \/\/|\S.{0,80}?\.{3}Failed$/, // an attempt that may be repeated; a pre-commit hook
);

/** `process "/bin/sh -c make" did not complete successfully`, `failed to run ginkgo tester: exit status 1` */
const RELAYED = anyOf(/" did not complete successfully|^Error: (?:Command failed|Process exited)|\w: exit status \d+$/);

const SUMMARY = startsWith(
  /FAIL\b|FAILURES?[:!]|FAILED: \S+ *$|BUILD FAIL|• (?:\[FAILED\]|Failure)|> Task \S+ FAILED|Test Suite Failed|Validation Failed$|VALIDATION ERRORS/,
  /(?:[Ee]rror|ERROR|FATAL):? (?:[\w'-]{1,40} ){0,4}[\w-]{0,40}(?:failed|FAILED|failure)[.!]?$/, // error: test run failed
  /error: (?:could not compile|aborting due to|subprocess-exited)|\[?ERR_PNPM_RECURSIVE|.{0,80}\d+ errors? occurred:$/,
  /ERROR: (?:Build did NOT complete|Failed building wheel|Failed to build|Job failed)|.{0,40}[Ff]ailed with errors|ERROR +run failed/,
);

const TIMEOUT = startsWith(
  /(?:[Ee]rror|ERROR): (?:[\w -]{1,40}: )?(?:[Tt]imed out|context deadline exceeded|timeout)[^:]{0,200}$/,
);

const EXCEPTION = startsWith(
  /(?:E +|Caused by: |Uncaught |Exception in thread "[^"]{0,99}" )?[\w.$]{1,200}(?:Error|Exception)(?: \[\w+\])?(?:: | at |$)/,
  /panic: |fatal error: |thread '.{1,200} panicked at |WARNING: DATA RACE|Failed asserting |Failure\/Error: /,
);

const STATED = startsWith(
  /\* .{0,300}?\b(?:error|failed|is invalid|not found)\b.{0,300}: \S/, // an item under Go's "2 errors occurred:"
  /(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?: ?\[[^\]]{0,80}\]| from server(?: \(\w+\))?| response from daemon)?:\s+\S/,
  /\[FAILED\] |npm (?:error|ERR!) \S|E: \S|error [A-Z"]|\[?ERR_PNPM_|An error occurred \(\w+\)|✘ \[ERROR\]|ERROR in \S/, // Ginkgo, npm, apt, Yarn, aws, bundlers
  /\S{1,300}: (?:line )?\d+: .{0,300}(?:unbound variable|not found|No such file|[Pp]ermission denied|syntax error|Killed|Segmentation fault)/,
  /g?make(?:\[\d+\])?: \*\*\* |curl: \(\d+\) |remote: (?:Permission|error|fatal)|Unable to connect to the server: |(?:denied|unauthorized): /,
  /[a-z][\w.-]{1,30}: (?!Exiting ).{0,300}?(?:[Ee]rror\b|[Cc]annot |denied|not found|No such file|[Uu]nable to|[Cc]ould not|\(HTTP [45]\d\d\))/, // wget: server returned error
);

const LOGGED = anyOf(
  /^(?:[Ee]rror|ERROR|[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]annot) \S/,
  /\[(?:ERROR|FATAL|error)\]|level"?[=:]"?(?:error|fatal)\b|\b(?:ERROR|FATAL):? \S|[ "]err(?:or)?=["\w]/,
  /\b(?:[Ee]rror|[Ff]ailed to|[Uu]nable to) [a-z].{0,200}: \S|\bunexpected error\b.{0,80}: \S|\b(?:failed|failure|error): \S/,
);

/** `Some tests failed`, but not `0 failed` or `failed=0` */
const MENTIONS_FAILURE = /\b(?:[Ff]ailed|FAILED|FAILURE)\b(?<!\b0 .{6})(?![:=] ?(?:0|false))/;

/** The first shape that fits gives the kind. */
export const SHAPES: readonly (readonly [ErrorKind, RegExp])[] = [
  ['exit', EXIT],
  ['diagnostic', DIAGNOSTIC],
  ['test', TEST],
  ['task', TASK],
  ['relayed', RELAYED],
  ['summary', SUMMARY],
  ['timeout', TIMEOUT],
  ['exception', EXCEPTION],
  ['stated', STATED],
  ['logged', LOGGED],
  ['summary', MENTIONS_FAILURE],
];
