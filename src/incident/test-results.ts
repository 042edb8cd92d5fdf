import { posix } from 'node:path';
import { redact } from '../redact/redact.js';
import type { FailedTest } from '../report/report.js';

export interface TestReport {
  path: string;
  /** In the report's order, without those that were skipped. */
  cases: TestCase[];
}

export interface TestCase {
  suite: string;
  /** Playwright names the browser here. */
  hostname: string;
  classname: string;
  name: string;
  failure: CaseFailure | null;
}

export interface CaseFailure extends Pick<FailedTest, 'message' | 'file' | 'line'> {
  reportLine: number;
}

/** A failure, and where in the run it is reported. */
export interface ReportedFailure {
  test: FailedTest;
  path: string;
  line: number;
}

export interface TestResults {
  failedTests: ReportedFailure[];
  /** kubetest2 reports its own steps (Build, Up, Test, Down) as if they were tests. */
  failedSteps: ReportedFailure[];
}

const MAX_TEXT = 500;
/** `-retry`, `_attempt2`, ` (rerun 1)` */
const RETRY_MARK = /[\s_.(-]*(?<![a-z])(?:retry|retries|rerun|attempt)(?![a-z])[\s_-]?\d*\)?/gi;
/** The end of `junit_02.xml` */
const COUNTER = /(?:[_-]\d{1,3})?\.xml(?:\.gz)?$/;
/** Ginkgo's `[SynchronizedBeforeSuite]`, which each parallel process reports */
const SUITE_NODE = /^\[\w*(?:Before|After)Suite\]|^\[DeferCleanup/;

/** Each test that failed, once. One that passed later, in the same report or in its retry, did not fail. */
export function collectResults(reports: readonly TestReport[]): TestResults {
  const standing = new Map<string, { testCase: TestCase; failure: CaseFailure; path: string }>();
  for (const { path, cases } of reports.toSorted(inOrderOfRunning)) {
    // Reports that differ in more than this, as for two platforms, do not excuse each other.
    const series = posix.normalize(path.replace(RETRY_MARK, '')).replace(/^\//, '').replace(COUNTER, '');
    for (const testCase of cases) {
      const { suite, classname, name, failure } = testCase;
      const key = [series, suite.replace(RETRY_MARK, ''), classname, name].join('\0');
      const earlier = standing.get(key);
      const failedElsewhere = earlier?.path === path && earlier.testCase.hostname !== testCase.hostname;
      if (failure) standing.set(key, earlier ?? { testCase, failure, path });
      else if (!SUITE_NODE.test(name) && !failedElsewhere) standing.delete(key);
    }
  }

  const results: TestResults = { failedTests: [], failedSteps: [] };
  const classesByName = new Map<string, Set<string>>();
  for (const { testCase, failure, path } of standing.values()) {
    const classes = classesByName.get(testCase.name) ?? new Set();
    if (classes.has(testCase.classname)) continue;
    const name = classes.size > 0 || !testCase.name ? `${testCase.classname} ${testCase.name}`.trim() : testCase.name;
    classesByName.set(testCase.name, classes.add(testCase.classname));
    const isStep = [testCase.suite, testCase.classname].includes('kubetest2') || path.endsWith('junit_runner.xml');
    results[isStep ? 'failedSteps' : 'failedTests'].push({
      test: toTest(name, failure),
      path,
      line: failure.reportLine,
    });
  }
  return results;
}

function inOrderOfRunning(a: TestReport, b: TestReport): number {
  const isRetry = ({ path }: TestReport) => Number(path.search(RETRY_MARK) >= 0);
  return isRetry(a) - isRetry(b) || a.path.localeCompare(b.path, 'en', { numeric: true });
}

function toTest(name: string, { message, file, line }: CaseFailure): FailedTest {
  return {
    name: quote(name),
    message: message && quote(message),
    file: file && quote(file),
    line,
    classification: 'unknown',
  };
}

/** The middle goes: a wrapped error starts with what failed, and ends with why. */
function quote(text: string): string {
  const clean = redact(text);
  const half = MAX_TEXT / 2;
  return clean.length <= MAX_TEXT ? clean : Buffer.from(`${clean.slice(0, half - 1)}…${clean.slice(-half)}`).toString();
}
