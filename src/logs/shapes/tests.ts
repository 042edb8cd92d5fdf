import { shapes } from './shape.js';

/** `E   assert 1 == 2`, or the last line of a traceback in Python's own format */
const PYTHON_REASON = /^E\s+\S|^[\w.]{1,200}(?:Error|Exception|Warning|Exit)\b/;
/** `[FAILED] Timed out`, but not the timeline's `[FAILED] in [It] - a_test.go:4` */
const GINKGO_REASON = /^\s*\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED)\] (?!in \[)/;
/** `AssertionError: expected 1`, `Failure/Error: expect(a)`, `** (KeyError)` or `Assertion with == failed` */
const THROWN =
  /^\s*(?:Uncaught |\*\* \()?[\w.:/]{0,200}(?:Error|Exception|Assertion)\b|^\s*(?:Failed asserting|Expected|expected) /;
/** `  2) the next test`, or the totals after the last */
const NEXT_IN_LIST = /^\s*\d+\) |^(?:FAILURES!|ERRORS!|Finished in |Failed examples|npm |\s*\d+ (?:failed|runs)\b)/;

// prettier-ignore
export const TEST_SHAPES = shapes('test', [
  ['go', /--- FAIL: (?<test>\S+)/, '--- FAIL: TestParse/empty (0.00s)'],
  ['go', /=== FAIL: \S+ (?<test>[A-Z]\S+)/, '=== FAIL: pkg/dates TestParse (0.00s)'],
  ['go', /panic: test timed out after /, 'panic: test timed out after 10m0s', { until: /^goroutine /, reason: /^panic: /, tests: /^\s+((?:Test|Example|Fuzz)\S*) \(\d/ }],
  ['ginkgo', /•!? \[(?:FAILED|PANICKED|TIMEDOUT)\]/, '• [FAILED] [1.014 seconds]', { until: /^-{20}|^•|^Summarizing /, reason: GINKGO_REASON, tests: /^(\S.*)/ }],
  ['ginkgo', /•!? (?:Failure|Panic)\b/, '• Failure [8.879 seconds]', { until: /^-{20}|^•|^Summarizing /, reason: /^\s+(?![/[])(?!.*\[(?:It|\w+Each|\w+Suite)\]$)\S.*(?:\s\S|:$)|^\s+Expected$/, needsReason: true }],
  ['ginkgo', /\[(?:FAIL|Fail|PANICKED!|Panic!|TIMEDOUT)\] (?!in \[|A \w+ timeout)(?<test>\S.*)/, '[FAIL] Dates [It] reads a leap day', { until: /^(?!\s*\S+\.go:\d+$)/ }],
  ['pytest', /_+ (?:ERROR (?:at \w+ of|collecting) (?=\S)|\[doctest\] |(?=[\w.]{0,200}[Tt]est))(?<test>\S.*?) _+$/, '____ test_orders ____', { until: /^_+ \S.* _+$|^-+ Captured |^=+ .* =+$/, reason: PYTHON_REASON, needsReason: true }],
  ['pytest', /(?:FAILED|ERROR) (?:\[[\d.]+s\] )?(?<test>(?:[^\s:]+(?=::)|\S+\.py\b).*?)(?: - (?<says>.+))?$/, 'FAILED tests/test_a.py::test_b - assert 1 == 2', { until: /^/ }],
  ['unittest', /(?:FAIL|ERROR): (?<test>\w+ \([\w.]+\).*)/, 'FAIL: test_leap (dates.DateTest.test_leap)', { until: /^={20}|^Ran \d+ test/, reason: PYTHON_REASON }],
  ['jest', /● (?!Console$|Deprecation|Validation Warn|\S+\.(?:service|socket|mount)\b)(?<test>\S.*)/, '● parser › reads a date', { until: /^\s*(?:● |FAIL |PASS |Test Suites: |Summary of all)/ }],
  ['vitest', /FAIL +(?:\|?[\w:-]+\|? +)?(?<test>\S+\.[cm]?[jt]sx? (?:>|\[) .+)/, 'FAIL  test/a.test.ts > parser > reads a date', { until: /^⎯{5}|^\s*Test Files /, reason: THROWN }],
  ['maven', /(?:\[ERROR\] )?(?!Tests run: |\[ERROR\])(?<test>\S.{0,300}?)(?: --)? +Time elapsed: .{0,40}<<< (?:FAILURE|ERROR)!/, '[ERROR] a.DateTest.readsLeap  Time elapsed: 0.003 s  <<< FAILURE!', { until: /^\[(?:INFO|ERROR|WARNING)\]|^Running |^Results|<<< (?:FAILURE|ERROR)!/ }],
  ['maven', /\[ERROR\] +(?<test>[A-Z][\w$]*[.>][\w.$>]+)(?::\d+\S*| (?=»)) ?(?<says>.*)/, '[ERROR]   DateTest.readsLeap:84 expected: <true> but was: <false>', { until: /^/ }],
  ['gradle', /(?!> Task)(?<test>\S.{0,300}? > .{1,300}) FAILED(?: \(.{1,20}\))?$/, 'ParserTest > readsDate() FAILED'],
  ['cargo', /---- (?<test>\S.*) stdout ----/, '---- dates::leap stdout ----', { until: /^\s*(?:---- |failures:|successes:)/, reason: /panicked at |^\s*Error: |^\s*error(?:\[E\d+\])?: |did not panic/, needsReason: true }],
  ['cargo', /test (?<test>\S.{0,300}?)(?: - should panic)? \.\.\. FAILED/, 'test dates::leap ... FAILED', { until: /^/ }],
  ['cargo', /(?:FAIL|TIMEOUT|SIG[A-Z]+) +\[[^\]]{0,20}\] (?:\([\d/ ]+\) )?\S+ (?<test>\S+)$/, 'FAIL [   9.875s] parser dates::leap', { until: /^\s*(?:FAIL|PASS|SKIP|Summary) +\[/, reason: /panicked at / }],
  ['googletest', /\[ {2}FAILED {2}\] (?<test>[\w/]+\.[\w/]+)/, '[  FAILED  ] Dates.Leap (0 ms)', { until: /^/ }],
  ['phpunit', /\d+\) (?<test>[\w\\]+::\w+)/, '1) Tests\\DateTest::testLeap', { until: NEXT_IN_LIST, quiet: true }],
  ['minitest', /(?:\d+\) )?(?:Failure|Error):$/, '1) Failure:', { until: NEXT_IN_LIST, reason: /^(?!\S+#test_)\S/, tests: /^([\w:]+#test_.*?)(?: \[\S+\])?:?$/, needsReason: true }],
  ['mocha', /\d+\) (?<test>\S.*?):?$/, '  1) parser reads a date:', { until: NEXT_IN_LIST, reason: THROWN, needsReason: true }],
  ['rspec', /rspec (?<file>\S+):(?<line>\d+) # (?<test>.+)/, 'rspec ./spec/date_spec.rb:4 # Date reads a leap day', { until: /^/ }],
  ['dotnet', /Failed (?<test>\S.{0,300}?) \[[\d<][^\]]{0,20}s\]$/, 'Failed Dates.ReadsLeap [12 ms]', { reason: /^(?!\s*Error Message:)/ }],
  ['tap', /not ok \d+ (?:- )?(?<test>(?!.*# TODO)\S.*)/, 'not ok 3 - reads a date', { reason: /^\s*(?:error|message): / }],
  ['scalatest', /- (?<test>.{1,300}) \*\*\* FAILED/, '- reads a date *** FAILED ***'],
  ['ctest', /\d+\/\d+ Test +#\d+: (?<test>\S+) \.*\s*\*\*\*(?:Failed|Exception|Timeout)/, '3/9 Test  #3: dates ....***Failed  0.01 sec', { until: /^/ }],
  ['bazel', /(?<test>\/\/\S+) +(?:FAILED|TIMEOUT) in /, '//pkg/dates:test   FAILED in 0.4s', { until: /^/ }],
  ['common-test', /(?<test>\w+:\w+) failed(?: on line \d+)?$/, 'dates_SUITE:leap failed on line 96', { until: /^\s*$/ }],
]);
