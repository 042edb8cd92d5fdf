import { findGoReason, gatherGoTest } from '../go-test.js';
import { ANY_LINE, first, type Layout, NEXT_LINE, shapes } from './shape.js';

/** `ValueError: why`, the last line of a traceback in Python's own format */
const PYTHON_EXCEPTION = /^[\w.]{0,200}(?:Error|Exception|Warning|Exit|Failed|Timeout)(?::|$)/;
/** `E   assert 1 == 2`; a doctest's `Expected:` */
const PYTEST_REASON = first(/^E\s+(?!File ")\S/, PYTHON_EXCEPTION, /^(?:Expected(?::| nothing)|UNEXPECTED EXCEPTION)/);
/** `[FAILED] Timed out`, but not the timeline's `[FAILED] in [It] - a_test.go:4`, nor what other processes are told */
const GINKGO_REASON = /^\s*\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[|\w+ failed on Ginkgo parallel)/;
const NEXT_SPEC = /^-{20}|^•|^Summarizing /;
/** `AssertionError: expected 1`, `Failure/Error: expect(a)`, `** (KeyError)` or `Assertion with == failed` */
const THROWN =
  /^\s*(?:Uncaught |\*\* \()?[\w.:/]{0,200}(?:Error|Exception|Assertion)\b|^\s*(?:Failed asserting|Expected|expected|Test timeout of|match \(=\)) /;
/** `  2) the next test`, a test that passed, or the totals after the last */
const NEXT_IN_LIST =
  /^\s*(?:\d+\)(?: |$)|[✓✔√] |\d+ (?:failed|flaky|runs|passing)\b)|^(?:FAILURES!|ERRORS!|Finished in |Failed examples|npm )/;
const RUST_REASON = first(/panicked at /, /did not panic|^\s*Error: /, /^\s*error(?:\[E\d+\])?: /);
/** `    [chromium] › a.spec.ts:4:1 › signs in ───`, in the lists that end a run */
export const PLAYWRIGHT_LIST: Layout = { until: /^(?! {4}.* › )/, lists: /^ {4}(\S.*?)(?: ─*)?$/ };

// prettier-ignore
export const TEST_SHAPES = shapes('test', [
  ['go', /--- FAIL: (?<test>\S+)/, '--- FAIL: TestParse/empty (0.00s)', { gather: gatherGoTest, reason: findGoReason }],
  ['go', /(?<says>panic: test timed out after \S+)/, 'panic: test timed out after 10m0s', { until: /^goroutine /, lists: /^\s+((?:Test|Example|Fuzz)\S*) \(\d/ }],
  ['gotestsum', /=== FAIL: \S+ (?<test>[A-Z]\S+)/, '=== FAIL: pkg/dates TestParse (0.00s)', { until: /^=== |^DONE /, reason: findGoReason }],
  ['gotestsum', /PASS \S*?\.(?<test>Test\S+) \(re-run \d/, 'PASS pkg/dates.TestParse (re-run 1) (0.00s)', { until: NEXT_LINE, passedOnRetry: true }],
  ['ginkgo', /(?:•!?|\[\w+Suite\]) \[(?:FAILED|PANICKED|TIMEDOUT)\]/, '• [FAILED] [1.014 seconds]', { until: NEXT_SPEC, nameUntil: /^\s|^$|^\S+\.go:\d+/, reason: first(GINKGO_REASON) }],
  ['ginkgo', /•!? (?:Failure|Panic)\b/, '• Failure [8.879 seconds]', { until: NEXT_SPEC, nameUntil: /^\s*$/, reason: first(ANY_LINE), needsReason: true }],
  ['ginkgo', /\[(?:FAIL|Fail|PANICKED!|Panic!|TIMEDOUT)\] (?!in \[|A \w+ timeout)(?<test>\S.*)/, '[FAIL] Dates [It] reads a leap day', { until: /^(?!\s*\S+\.go:\d+$)/ }],
  ['pytest', /_+ (?:ERROR (?:at \w+ of|collecting) (?=\S)|\[doctest\] |(?=[\w.]{0,200}[Tt]est))(?<test>\S.*?) _+$/, '____ test_orders ____', { until: /^_+ [^\s_].* _+$|^-+ Captured |^=+ .* =+$/, reason: PYTEST_REASON, needsReason: true }],
  ['pytest', /(?:FAILED|ERROR) (?:\[[\d.]+s\] )?(?<test>(?:[^\s:]+(?=::)|\S+\.py\b)[^\s[]*(?:\[.*?\])?)(?: - (?<says>.+)| ?-?\.*)$/, 'FAILED tests/test_a.py::test_b - assert 1 == 2', { until: NEXT_LINE }],
  ['unittest', /(?:FAIL|ERROR): (?<test>\w+ \([\w.]+\).*)/, 'FAIL: test_leap (dates.DateTest.test_leap)', { until: /^={20}|^Ran \d+ test/, reason: first(PYTHON_EXCEPTION) }],
  ['jest', /● Test suite failed to run/, '● Test suite failed to run', { heading: /^\s*FAIL .*?(?<test>\S+\.[cm]?[jt]sx?)\b/, until: /^\s*(?:● |FAIL |PASS |Test Suites: |Summary of all)/, reason: first(/^\s*SyntaxError: /, ANY_LINE) }],
  ['jest', /● (?!Console$|Deprecation|Validation |Cannot log after|\S+\.(?:service|socket|mount)\b)(?<test>\S.*)/, '  ● parser › reads a date', { until: /^\s*(?:● |FAIL |PASS |Test Suites: |Summary of all)/, reason: first(ANY_LINE) }],
  ['vitest', /FAIL +(?:\|?[\w:@/()-]+\|? +){0,2}(?<test>\S+\.[cm]?[jt]sx?(?: > .+|(?= \[ )))/, 'FAIL  test/a.test.ts > parser > reads a date', { until: /^⎯{5}|^\s*Test Files /, reason: first(THROWN) }],
  ['playwright', /\d+\) (?<test>\S.{0,300}? › .*?)(?: ─*)?$/, '  1) [chromium] › a.spec.ts:4:1 › signs in ───', { until: NEXT_IN_LIST, reason: first(/^\s*\w*Error: /, ANY_LINE) }],
  ['playwright', /\d+ flaky$/, '  1 flaky', { ...PLAYWRIGHT_LIST, passedOnRetry: true }],
  ['node', /✖ (?<test>\S.{0,300}?) \([\d.]+ms\)$/, '  ✖ reads a date (1.8ms)', { needsReason: true }],
  ['bun', /\(fail\) (?<test>\S.*?)(?: \[[\d.]+ms\])?$/, '(fail) parser > reads a date [0.2ms]', { until: NEXT_LINE }],
  ['karma', /(?:Chrome|Firefox|Safari|Edge)[\w ]{0,20} [\d.]+ \([^)]{1,40}\) (?<test>\S.*) FAILED$/, 'Chrome Headless 131.0.0.0 (Linux x86_64) Parser reads a date FAILED'],
  ['maven', /(?:\[ERROR\] )?(?!Tests run: |\[ERROR\])(?<test>\S.{0,300}?)(?: --)? +Time elapsed: .{0,40}<<< (?:FAILURE|ERROR)!/, '[ERROR] a.DateTest.readsLeap  Time elapsed: 0.003 s  <<< FAILURE!', { until: /^\[(?:INFO|ERROR|WARNING)\]|^Running |^Results|<<< (?:FAILURE|ERROR)!/, reason: first(ANY_LINE) }],
  ['maven', /\[ERROR\] +(?<test>[A-Z][\w$]*[.>][\w.$>]+)(?::\d+\S*| (?=»)) ?(?<says>.*)/, '[ERROR]   DateTest.readsLeap:84 expected: <true> but was: <false>', { until: NEXT_LINE }],
  ['maven', /\[WARNING\] Flakes:|Flaked tests:/, '[WARNING] Flakes:', { until: /Tests run: /, lists: /^(?:\[WARNING\] )?([\w$]+[.(]\S*)$/, passedOnRetry: true }],
  ['gradle', /(?!> Task)(?<test>\S.{0,300}? > .{1,300}) FAILED(?: \(.{1,20}\))?$/, 'ParserTest > readsDate() FAILED', { until: /^(?!\s|$|FAILURE: )/, reason: first(/^\s+\S/) }],
  ['cargo', /---- (?<test>\S.*) stdout ----/, '---- dates::leap stdout ----', { until: /^\s*(?:---- |failures:|successes:)/, reason: RUST_REASON, needsReason: true }],
  ['cargo', /test (?<test>\S.{0,300}?)(?: - should panic)? \.\.\. FAILED/, 'test dates::leap ... FAILED', { until: NEXT_LINE }],
  ['nextest', /(?:TRY \d+ )?(?:FAIL|TIMEOUT|SIG[A-Z]+) +\[[^\]]{0,20}\] (?:\([^)]{1,20}\) )?\S+ (?<test>\S+)$/, 'FAIL [   9.875s] parser dates::leap', { until: /^\s*(?:TRY \d+ )?(?:FAIL|PASS|SKIP|Summary) +\[/, reason: RUST_REASON }],
  ['nextest', /FLAKY [\d/]+ +\[[^\]]{0,20}\] (?:\([^)]{1,20}\) )?\S+ (?<test>\S+)$/, 'FLAKY 2/3 [   0.012s] parser dates::leap', { until: NEXT_LINE, passedOnRetry: true }],
  ['googletest', /\[ {2}FAILED {2}\] (?<test>[\w/]+\.[\w/]+).* \(\d+ ms\)$/, '[  FAILED  ] Dates.Leap (0 ms)', { until: NEXT_LINE, above: /^\S+: Failure$|^\S+\(\d+\): error: / }],
  ['googletest', /\[ {2}FAILED {2}\] (?<test>[\w/]+\.[\w/]+)/, '[  FAILED  ] Dates.Leap', { until: NEXT_LINE }],
  ['xctest', /(?<file>\S{1,300}):(?<line>\d+): error: (?:-\[)?(?<test>[\w.]+[ .]test\w*)\]? : (?<says>.*)/, 'DateTests.swift:14: error: -[Shop.DateTests testLeap] : XCTAssertTrue failed', { until: NEXT_LINE }],
  ['swift-testing', /\S{1,2} Test (?<test>.{1,300}?) recorded an issue.{0,200}? at (?<file>\S+?):(?<line>\d+):\d+: (?<says>.*)/, '✘ Test leap() recorded an issue at DateTests.swift:14:3: Expectation failed: a == b', { until: NEXT_LINE }],
  ['phpunit', /\d+\) (?<test>[\w\\]+::\w+(?: with data set (?:#\d+|"[^"]*"))?)/, '1) Tests\\DateTest::testLeap', { until: NEXT_IN_LIST, reason: first(ANY_LINE), quiet: true }],
  ['pest', /FAILED +(?<test>Tests\\\S+ > .*?)(?: {2,}\w+)?$/, 'FAILED  Tests\\DateTest > reads a leap day', { until: /^\s*(?:─{5}|Tests: )/, reason: first(ANY_LINE) }],
  ['minitest', /(?:\d+\) )?(?:Failure|Error):$/, '1) Failure:', { until: /^\s*(?:\d+\) )?(?:Failure|Error):$|^\d+ runs|^Finished in /, nameUntil: /^(?![\w:]+#test_)/, reason: first(/^\S/), needsReason: true }],
  ['mocha', /\d+\)(?: (?<test>\S.*?):?)?$/, '  1) parser reads a date:', { until: NEXT_IN_LIST, nameUntil: new RegExp(`${THROWN.source}|^\\s*(?:$|\\S+:\\d+$|Message:)`), reason: first(THROWN), needsReason: true }],
  ['rspec', /rspec '?(?<file>\S+?)(?::(?<line>\d+)|\[[\d:]+\]'?) # (?<test>.+)/, 'rspec ./spec/date_spec.rb:4 # Date reads a leap day', { until: NEXT_LINE }],
  ['dotnet', /Failed (?<test>\S.{0,300}?) \[[\d<][^\]]{0,20}s\]$/, 'Failed Dates.ReadsLeap [12 ms]', { until: /^\s*(?:Failed|Passed|Skipped)[ !]|^\[xUnit/, reason: first(/^(?!\s*Error Message:)/) }],
  ['dart', /[\d:]+ \+\d+(?: ~\d+)? -\d+: (?<test>.+) \[E\]$/, '00:03 +4 -1: reads a date [E]', { quiet: true }],
  ['testthat', /── (?:Failure|Error) \('?(?<file>[^:]+):(?<line>\d+)[^)]*\): (?<test>.*?)(?: ─*)?$/, "── Failure ('test-dates.R:3:3'): reads a date ──", { until: /^── |^\[ FAIL/, reason: first(ANY_LINE) }],
  ['julia', /(?<test>.{1,200}): (?:Test Failed|Error During Test) at (?<file>\S+):(?<line>\d+)/, 'dates: Test Failed at test/runtests.jl:4'],
  ['tap', /not ok \d+ (?:- )?(?<test>(?!.*# TODO)\S.*)/, 'not ok 3 - reads a date', { until: /^(?![\s#])|^\s*(?:not )?ok \d/, reason: first(/^\s*(?:error|message): /, /^# .* failed/) }],
  ['scalatest', /- (?<test>.{1,300}) \*\*\* FAILED/, '- reads a date *** FAILED ***'],
  ['ctest', /\d+\/\d+ Test +#\d+: (?<test>\S+) \.*\s*\*\*\*(?:Failed|Exception|Timeout)/, '3/9 Test  #3: dates ....***Failed  0.01 sec', { until: NEXT_LINE }],
  ['bazel', /(?<test>\/\/\S+) +(?:FAILED|TIMEOUT) in /, '//pkg/dates:test   FAILED in 0.4s', { until: NEXT_LINE }],
  ['bazel', /(?<test>\/\/\S+) +FLAKY, failed in /, '//pkg/dates:test   FLAKY, failed in 1 out of 2 in 0.4s', { until: NEXT_LINE, passedOnRetry: true }],
  ['common-test', /(?<test>\w+:\w+) failed(?: on line \d+)?$/, 'dates_SUITE:leap failed on line 96', { until: /^\s*$/ }],
]);
