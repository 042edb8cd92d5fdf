import { shapes } from './shape.js';

// prettier-ignore
export const TASK_SHAPES = shapes('task', [
  ['gradle', /Execution failed for task |A problem occurred (?:evaluating|configuring) |Could not determine the dependencies of /, "Execution failed for task ':app:lint'.", { continues: true }],
  ['maven', /\[ERROR\] Failed to execute goal /, '[ERROR] Failed to execute goal a:b:1:check (c) on project d: Signature errors found'],
  ['ansible', /(?:fatal|failed): \[\S+\]:? (?:FAILED!|UNREACHABLE!|\(item)/, 'fatal: [web]: FAILED! => {"msg": "No package matching a"}'],
  ['jest', /FAIL +\S+\.[jt]sx?\b/, 'FAIL src/a.test.ts (6.1 s)'],
  ['playwright', /[✕✘✗×✖] +(?!\[ERROR\])\S/, '✘  3 [chromium] › a.spec.ts:4:1 › signs in'],
  ['pytest', /\S+::\S.{0,300} FAILED\b|\[gw\d+\] \[[ \d]+%\] FAILED /, 'tests/test_a.py::test_b FAILED [ 21%]'],
  ['bazel', /FAIL: \/\//, 'FAIL: //pkg/dates:test (see test.log)'],
  ['pre-commit', /\S.{0,80}?\.{3}Failed$/, 'black....................Failed'],
  ['diff', /diff (?:--git|-\w+) \S/, 'diff --git a/go.sum b/go.sum', { until: /^(?![-+ @\\<>\d]|index |diff |\w+ file mode|$)/ }],
  ['automake', /FAIL: \S+$|.{0,200}\bTEST FAILURE: /, 'FAIL: tests/dates.sh'],
]);

// prettier-ignore
export const TIMEOUT_SHAPES = shapes('timeout', [
  ['kubectl', /(?:[Ee]rror|ERROR): (?:[\w -]{1,40}: )?(?:[Tt]imed out|context deadline exceeded|timeout)[^:]{0,200}$/, 'error: timed out waiting for the condition'],
  ['travis', /No output has been received in the last |The job exceeded the maximum /, 'No output has been received in the last 10m0s'],
  ['timeout', /(?:Process completed with exit code |The command ".*" exited with )124\b/, 'Process completed with exit code 124.'],
  ['circleci', /Too long with no output|Build timed out \(after /, 'Too long with no output (exceeded 10m0s)'],
]);

// prettier-ignore
export const EXCEPTION_SHAPES = shapes('exception', [
  ['python', /(?:E +|Caused by: |Uncaught |Unhandled exception\. |Exception in thread "[^"]{0,99}" )?[\w.$:\\]{1,200}(?:Error|Exception)(?: \[\w+\])?(?:: | at |:?$)/, 'ModuleNotFoundError: No module named "yaml"'],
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
  ['npm', /npm (?:error|ERR!) \S|\[?ERR_PNPM_|error [A-Z"]|✘ \[ERROR\]|ERROR in \S/, 'npm error Missing: a@2.1.0 from lock file'],
  ['apt', /E: \S/, 'E: Unable to locate package a'],
  ['aws', /An error occurred \(\w+\)/, 'An error occurred (NoSuchBucket) when calling the ListObjectsV2 operation'],
  ['shell', /\S{1,300}: (?:line )?\d+: .{0,300}(?:unbound variable|not found|No such file|[Pp]ermission denied|syntax error|Killed|cannot execute)/, './run.sh: line 23: ZONES: unbound variable'],
  ['make', /(?:g?make(?:\[\d+\])?|\S{1,200}:\d+): \*\*\* /, "make: *** No rule to make target 'a'.  Stop."],
  ['curl', /curl: \(\d+\) |ERROR [45]\d\d: /, 'curl: (22) The requested URL returned error: 404'],
  ['git', /remote: (?:Permission|error|fatal)|CONFLICT \(|! \[(?:remote )?rejected\]/, 'remote: Permission to a/b.git denied to c.'],
  ['kubectl', /Unable to connect to the server: |The \w+ "[^"]{1,253}" is invalid: |(?:denied|unauthorized): /, 'Unable to connect to the server: EOF'],
  ['rake', /(?:rake|cap|rails) aborted!/, 'rake aborted!', { continues: true }],
  ['bundler', /Could not find (?:gem |a valid gem|\S+ in )|Bundler could not find |Your requirements could not be resolved|\[!\] \S/, "Could not find gem 'a' in any of the gem sources"],
  ['latex', /! (?:LaTeX Error|Package \w+ Error|Undefined control sequence)/, "! LaTeX Error: File `a.sty' not found."],
  ['script', /(?:❌|⛔|🚨)\ufe0f? +\S/, '❌ The changelog has no entry'],
  ['unix', /[a-z./][\w./+-]{1,80}: (?!Exiting ).{0,300}?(?:[Ee]rror\b|[Cc]annot |can't |denied|not found|No such file|[Uu]nable to|[Cc]ould not|\(HTTP [45]\d\d\))/, 'wget: server returned error: HTTP/1.1 502'],
]);

// prettier-ignore
export const LOGGED_SHAPES = shapes('logged', [
  ['any', /(?:[Ee]rror|ERROR|[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]ouldn't|[Cc]annot|Can't) \S/, 'Failed to disable the unit'],
  ['logger', /.*?(?:\[(?:ERROR|FATAL|error)\]|level"?[=:]"?(?:error|fatal)\b|\b(?:ERROR|FATAL):? \S|[ "]err(?:or)?=["\w])/, 'time="10:00" level=error msg="the volume is gone"'],
  ['any', /.*?\b(?:(?:[Ee]rror|[Ff]ailed to|[Uu]nable to) [a-z].{0,200}: \S|unexpected error\b.{0,80}: \S|(?:failed|failure|error): \S)/, 'worker 3 failed to sync a: it is locked'],
]);
