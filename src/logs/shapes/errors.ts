import { ANY_LINE, first, last, shapes } from './shape.js';

/** `Execution failed for task ':app:lint'.` */
const GRADLE_TASK =
  /(?:\S{1,100}Exception: )?Execution failed for task |A problem occurred (?:evaluating|configuring) |Could not determine the dependencies of /;
/** What npm says after its first line that is worth more: what the lock file lacks, or a build script's own error. */
const NPM_DETAIL = first(/ (?:Missing|Invalid): /, /: (?:fatal )?error:|\b\w+Error: /, / peer \S+@.* from /);

// prettier-ignore
export const TASK_SHAPES = shapes('task', [
  ['gradle', GRADLE_TASK, "Execution failed for task ':app:lint'.", { until: /^\* Try:|^$/, reason: last(/^\s*> /), continues: true }],
  ['maven', /\[ERROR\] Failed to execute goal /, '[ERROR] Failed to execute goal a:b:1:check (c) on project d: Signature errors found', { reason: first(/^\[ERROR\]\s+(?:Could not|Failed to) \w+ artifact /), continues: true }],
  ['ansible', /(?:fatal|failed): \[\S+\]:? (?:FAILED!|UNREACHABLE!|\(item)/, 'fatal: [web]: FAILED! => {"msg": "No package matching a"}'],
  ['jest', /FAIL +\S+\.[jt]sx?\b/, 'FAIL src/a.test.ts (6.1 s)'],
  ['any', /[✕✘✗×✖] +(?!\[ERROR\])\S/, '✘  3 [chromium] › a.spec.ts:4:1 › signs in', { reason: last(/^\s*[╰├]─▶/), continues: true }],
  ['pytest', /\S+::\S.{0,300} FAILED\b|\[gw\d+\] \[[ \d]+%\] FAILED /, 'tests/test_a.py::test_b FAILED [ 21%]'],
  ['bazel', /FAIL: \/\//, 'FAIL: //pkg/dates:test (see test.log)'],
  ['pre-commit', /\S.{0,80}?\.{3}Failed$/, 'black....................Failed', { until: /\.{3}(?:\(no files to check\))?(?:Passed|Failed|Skipped)$|^pre-commit hook/, reason: first(/^- files were modified/), continues: true }],
  ['diff', /diff (?:--git|-\w+) \S/, 'diff --git a/go.sum b/go.sum', { until: /^(?![-+ @\\<>\d]|index |diff |\w+ file mode|$)/ }],
  ['automake', /FAIL: \S+$|.{0,200}\bTEST FAILURE: /, 'FAIL: tests/dates.sh'],
]);

// prettier-ignore
export const TIMEOUT_SHAPES = shapes('timeout', [
  ['kubectl', /(?:[Ee]rror|ERROR): (?:[\w -]{1,40}: )?(?:[Tt]imed out|context deadline exceeded|timeout)[^:]{0,200}$/, 'error: timed out waiting for the condition'],
  ['travis', /No output has been received in the last |The job exceeded the maximum /, 'No output has been received in the last 10m0s'],
  ['timeout', /(?:Process completed with exit code |The command ".*" exited with )124\b/, 'Process completed with exit code 124.'],
  ['circleci', /Too long with no output|Build timed out \(after /, 'Too long with no output (exceeded 10m0s)'],
  ['any', /(?:(?!: ).){0,200}?\b(?:(?:timed out|killed) after |(?:ran|took) (?:over |longer than |more than |> ?))\d[\d.]* ?[hms]|.{0,200}?\bexceeded (?:its|the) (?:\d\w* )?time ?(?:limit|out)/, 'The suite took longer than 20 minutes', { quiet: true }],
]);

// prettier-ignore
export const EXCEPTION_SHAPES = shapes('exception', [
  ['python', /(?:E +|Caused by: |Uncaught |Unhandled exception\. |Exception in thread "[^"]{0,99}" |Liquid )?(?:[\w.$:\\]{1,200}Error|[\w.$:\\]{0,200}Exception)(?: \[\w+\])?(?:: (?!\S+\.ps1:\d+$)| at |:?$)/, 'ModuleNotFoundError: No module named "yaml"'],
  ['python', /(?:E +)?(?:[a-z_]\w{0,40}\.){1,9}[A-Z][a-z]+[A-Z]\w{0,60}: \S/, 'psycopg2.errors.UndefinedTable: relation "carts" does not exist'],
  ['powershell', /[\w.-]{1,60}: \S{1,300}\.psm?1:\d+$/, 'Write-Error: D:\\a\\_temp\\1a2b.ps1:2', { until: /^(?!Line \||\s)/, reason: first(/^\s+\| \S/) }],
  ['go', /panic: |fatal error: |WARNING: DATA RACE/, 'panic: assignment to entry in nil map'],
  ['rust', /thread '.{1,200} panicked at (?:(?<file>\S+):(?<line>\d+):\d+:$)?/, "thread 'main' panicked at src/main.rs:4:5:"],
  ['ruby', /\S{1,300}:\d+:in .{1,200}': .* \([\w:]+\)$|Failure\/Error: |Minitest::\w+: /, "a.rb:3:in `b': undefined method `c' (NoMethodError)"],
  ['elixir', /\*\* \([\w. ]+\) /, '** (RuntimeError) the list is empty'],
  ['php', /(?:PHP )?(?:Fatal|Parse) error: |Failed asserting /, 'PHP Fatal error:  Class "A" not found in a.php on line 3'],
  ['sanitizer', /.{0,20}(?:ERROR|WARNING): \w+Sanitizer: /, '==30799==ERROR: AddressSanitizer: heap-use-after-free'],
  ['libc', /.{0,300}(?:Fatal Python error: |Segmentation fault|Assertion .{1,300} failed\.|terminate called )/, 'Segmentation fault (core dumped)'],
]);

// prettier-ignore
export const STATED_SHAPES = shapes('stated', [
  ['go', /\* .{0,300}?\b(?:error|failed|is invalid|not found)\b.{0,300}: \S/, '* error creating "a": the name is taken'],
  ['go', /go: (?!downloading|finding|found|extracting|added|upgraded|warning)\S|flag provided but not defined/, 'go: updates to go.mod needed; to update it:', { quiet: true }],
  ['any', /(?:[Ee]rror|ERROR|[Ff]atal|FATAL|FAIL(?:ED|URE)?|[Ff]ail(?:ed|ure)?)(?: ?\[[^\]]{0,80}\]| from server(?: \(\w+\))?| response from daemon| in \S{1,80})? ?:\s+\S/, 'fatal: not a git repository'],
  ['ginkgo', /\[(?:FAILED|PANICKED)\] (?!in \[)/, '[FAILED] Timed out after 1.001s.', { until: /^-{20}|^•|^\S/ }],
  ['npm', /npm (?:error|ERR!) \S/, 'npm error Missing script: "lint"', { oneMessage: true, reason: NPM_DETAIL, continues: true }],
  ['javascript', /\[?ERR_PNPM_|error [A-Z"]|error \S+@\S+: |✘ \[ERROR\]|ERROR in \S|error during build:|\[vite[\w:-]*\]:? .{0,40}(?:failed|[Cc]ould not)/, 'error Command "lint" not found.'],
  ['lock files', /.{0,40}(?:The lockfile would have been modified|[Ll]ock ?file .{0,40}needs to be updated|changed significantly since \S+ was|Your bundle only supports platforms|lockfile can't be updated)/, 'The lockfile would have been modified by this install, which is explicitly forbidden.', { quiet: true }],
  ['composer', /Your (?:requirements could not be resolved|lock file does not contain)/, 'Your requirements could not be resolved to an installable set of packages.', { reason: first(/^\s+- .* -> /, /^\s+- /), continues: true }],
  ['goreleaser', /⨯ \w+ failed after /, '⨯ release failed after 0s', { until: /^\s*•/, reason: first(/^(?!\s*error=$)/) }],
  ['gradle', /\* What went wrong:/, '* What went wrong:', { until: new RegExp(`^$|^(?:${GRADLE_TASK.source})`), reason: first(ANY_LINE), needsReason: true, quiet: true }],
  ['test runners', /No tests? (?:files )?found|=+ no tests ran /, 'No tests found, exiting with code 1', { quiet: true }],
  ['pub', /.{0,300}, version solving failed/, 'Because a requires SDK version ^3.5.0, version solving failed.'],
  ['apt', /E: \S/, 'E: Unable to locate package a', { oneMessage: true }],
  ['aws', /An error occurred \(\w+\)/, 'An error occurred (NoSuchBucket) when calling the ListObjectsV2 operation'],
  ['shell', /\S{1,300}: (?:line )?\d+: .{0,300}(?:unbound variable|not found|No such file|[Pp]ermission denied|syntax error|Killed|cannot execute)/, './run.sh: line 23: ZONES: unbound variable'],
  ['make', /(?:g?make(?:\[\d+\])?|\S{1,200}:\d+): \*\*\* /, "make: *** No rule to make target 'a'.  Stop."],
  ['curl', /curl: \(\d+\) |ERROR [45]\d\d: /, 'curl: (22) The requested URL returned error: 404'],
  ['git', /remote: (?:Permission|error|fatal|Repository not found|Invalid username)|CONFLICT \(|! \[(?:remote )?rejected\]/, 'remote: Permission to a/b.git denied to c.', { oneMessage: true }],
  ['git', /nothing (?:added )?to commit|no changes added to commit|Author identity unknown/, 'nothing to commit, working tree clean', { quiet: true }],
  ['gh', /gh: To use GitHub CLI|GraphQL: \S|HTTP [45]\d\d: \S/, 'HTTP 403: Resource not accessible by integration', { quiet: true }],
  ['windows', /.{0,80}(?:The term )?'[^']{1,200}' is not recognized as /, "'make' is not recognized as an internal or external command,", { quiet: true }],
  ['archives', /(?:gzip|xz|bzip2|unzip): .{0,200}(?:not in gzip format|unexpected end|not recognized)|\S{1,300}: FAILED$/, 'gzip: stdin: not in gzip format', { quiet: true }],
  ['compose', /dependency failed to start: /, 'dependency failed to start: container a-db-1 is unhealthy'],
  ['kubectl', /Unable to connect to the server: |The \w+ "[^"]{1,253}" is invalid: |(?:denied|unauthorized): /, 'Unable to connect to the server: EOF'],
  ['rake', /(?:rake|cap|rails) aborted!/, 'rake aborted!', { continues: true }],
  ['bundler', /Could not find (?:gem |a valid gem|\S+ in )|Bundler could not find |\[!\] \S/, "Could not find gem 'a' in any of the gem sources"],
  ['latex', /! (?:LaTeX Error|Package \w+ Error|Undefined control sequence)/, "! LaTeX Error: File `a.sty' not found."],
  ['script', /(?:❌|⛔|🚨)\ufe0f? +\S/, '❌ The changelog has no entry'],
  ['unix', /[a-z./][\w./+@-]{1,80}: (?!Exiting ).{0,300}?(?:[Ee]rror\b|[Cc]annot |can't |denied|not found|No such file|[Uu]nable to|[Cc]ould not|\(HTTP [45]\d\d\))/, 'wget: server returned error: HTTP/1.1 502'],
]);

// prettier-ignore
export const LOGGED_SHAPES = shapes('logged', [
  ['any', /(?:[Ee]rror|ERROR *|[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]ouldn't|[Cc]annot|Can't) \S/, 'Failed to disable the unit'],
  ['logger', /.*?(?:\[(?:ERROR|FATAL|error)\]|level"?[=:] ?"?(?:error|fatal|ERROR|FATAL)\b|\b(?:ERROR|FATAL):? \S|[ "]err(?:or)?=["\w])/, 'time="10:00" level=error msg="the volume is gone"'],
  ['any', /.*?\b(?:(?:[Ee]rror|[Ff]ailed to|[Uu]nable to) [a-z].{0,200}: \S|unexpected error\b.{0,80}: \S|(?:failed|failure|error): \S)/, 'worker 3 failed to sync a: it is locked'],
]);
