import type { Shape } from '../../logs/shapes/shape.js';
import { comparableName, namesAgree } from '../../logs/test-name.js';
import { redact, type SafeText } from '../../redact/redact.js';
import type { Diagnostic, FailedTest } from '../../report/report.js';
import { abridge } from '../finding.js';
import { type Candidate, isLive } from './candidates.js';
import { hasUnbuiltPackage, packageFinder } from './go-packages.js';
import { listParticulars } from './particulars.js';

const MAX_DIAGNOSTICS = 50;
/** `compare_test.go:85: `, Ginkgo's `[FAILED] `, pytest's `E   ` or Rust's `thread 'a' panicked at a.rs:4:5: `, before the reason */
const BEFORE_REASON =
  /^(?:[\w.-]+\.go:\d+: |\S+:\d+: Failure |\[(?:FAILED|PANICKED|TIMEDOUT)\] |E\s+|Error: +\t|note: |thread '.*? panicked at \S+:\d+: )/;
/** gotestsum's `=== FAIL: pkg/dates TestParse` */
const PACKAGE_IN_HEAD = /=== FAIL: (\S+) /;

interface DetailedTest {
  test: FailedTest;
  /** What else its reports say went wrong, and where. */
  particulars: string[];
}

/** One place where a test is named: its report, a line of a summary, or a JUnit file. */
interface Mention extends DetailedTest {
  /** Null for a test report. */
  shape: Shape | null;
  key: string;
  /** As this runner names it. */
  goPackage?: string;
}

/** Each test that the failed step names, once, and those of the run's test reports that it does not. */
export function listFailedTests(candidates: Candidate[], reported: readonly FailedTest[]): DetailedTest[] {
  const own = candidates.filter((each) => each.inFailedStep && !each.recovered).sort((a, b) => a.first - b.first);
  const exceptions = own.filter(({ kind }) => kind === 'exception');
  const findPackage = packageFinder(own);
  const logged = withoutSuites(own).flatMap((each) =>
    each.tests.map((name) => {
      const report = explain(name, each, exceptions);
      const test = toFailedTest(name, report, findPackage(each));
      const inHead = PACKAGE_IN_HEAD.exec(each.head.text)?.[1];
      const details = [readMessage(report), inHead && redact(inHead)].flatMap((text) => text ?? []);
      const particulars = [...listParticulars(report), ...details];
      return { shape: each.shape, test, goPackage: test.package ?? inHead, particulars };
    }),
  );
  const mentions = [...logged, ...reported.map((test) => ({ shape: null, test, particulars: [] }))];
  const tests = groupByTest(mentions.map((mention) => ({ ...mention, key: comparableName(mention.test.name) })));
  return withoutParents(
    tests.map((group) => ({
      test: group.map(({ test }) => test).reduce(combine),
      particulars: [...new Set(group.flatMap(({ particulars }) => particulars))],
    })),
  );
}

/** A Ginkgo suite is one Go test, whose bare verdict follows the specs that failed. */
function withoutSuites(candidates: Candidate[]): Candidate[] {
  return candidates
    .filter(({ tests }) => tests.length > 0)
    .filter(
      ({ shape, reason }, index, named) =>
        !(shape?.tool === 'go' && reason === null && named[index - 1]?.shape?.tool === 'ginkgo'),
    );
}

/** Where its output is not captured, a Rust test's panic stands apart from its verdict, on a thread of the test's name. */
function explain(name: string, verdict: Candidate, exceptions: Candidate[]): Candidate {
  if (verdict.reason !== null) return verdict;
  return exceptions.find(({ head }) => head.text.includes(`thread '${name}'`)) ?? verdict;
}

function readMessage({ reason }: Candidate): SafeText | null {
  return reason === null ? null : redact(reason.replace(BEFORE_REASON, '').replace(/\s+/g, ' '));
}

function toFailedTest(name: string, report: Candidate, goPackage?: string): FailedTest {
  const { location, entry } = report;
  const message = readMessage(report);
  return {
    name: abridge(redact(name)),
    message: message && abridge(message),
    file: location?.file ?? null,
    line: location?.line ?? null,
    ...(goPackage !== undefined && { package: abridge(redact(goPackage)) }),
    classification: entry?.infrastructure ? 'infrastructure' : 'unknown',
    ...(entry?.deterministic && { deterministic: true }),
  };
}

function groupByTest(mentions: Mention[]): Mention[][] {
  const groups: Mention[][] = [];
  // Names that agree end alike, so each mention is compared with few of what may be thousands.
  const byLastWord = new Map<string, Mention[][]>();
  for (const mention of mentions) {
    const lastWord = mention.key.slice(mention.key.lastIndexOf(' '));
    const alike = byLastWord.get(lastWord) ?? [];
    const group = findSameTest(mention, alike);
    if (group) {
      group.push(mention);
    } else {
      const own = [mention];
      groups.push(own);
      byLastWord.set(lastWord, [...alike, own]);
    }
  }
  return groups;
}

/** Two files or packages may each have a test of one name, so lines of one shape name one test only where they repeat each other. */
function findSameTest({ shape, key, test, goPackage }: Mention, groups: Mention[][]): Mention[] | undefined {
  const repeats = (other: Mention): boolean =>
    other.shape === shape &&
    other.test.name === test.name &&
    other.goPackage === goPackage &&
    (other.test.file === test.file || other.test.file === null || test.file === null);
  const open = groups.filter((group) => group.every((other) => other.shape !== shape));
  const inItsFile = ({ test: { file } }: Mention): boolean =>
    file !== null && (file === test.file || test.name.includes(file));
  return (
    groups.find((group) => group.some(repeats)) ??
    open.find((group) => group.some((other) => other.key === key && inItsFile(other))) ??
    open.find((group) => group.some((other) => other.key === key)) ??
    open.find((group) => group.some((other) => namesAgree(other.key, key)))
  );
}

function combine(earlier: FailedTest, later: FailedTest): FailedTest {
  const [telling, other] = earlier.message === null ? [later, earlier] : [earlier, later];
  const placed = telling.file === null ? other : telling;
  return {
    ...telling,
    name: later.name.length >= earlier.name.length ? later.name : earlier.name,
    file: placed.file,
    line: placed.line,
  };
}

/** A Go test fails with its subtests, and shares their panic. It counts only for a reason of its own. */
function withoutParents(tests: DetailedTest[]): DetailedTest[] {
  const inPackage = (test: FailedTest, name: string) => `${test.package ?? ''} ${name}`;
  const inherited = new Map<string, Set<string | null>>();
  for (const { test } of tests) {
    for (const { index } of test.name.matchAll(/\//g)) {
      const parent = inPackage(test, test.name.slice(0, index));
      inherited.set(parent, (inherited.get(parent) ?? new Set<string | null>([null])).add(test.message));
    }
  }
  return tests.filter(({ test }) => !inherited.get(inPackage(test, test.name))?.has(test.message));
}

/** What compilers and linters said in the failed step, where that is why it failed. Tests of a compiler print such lines too. */
export function listDiagnostics(candidates: Candidate[], lead: Candidate | undefined): Diagnostic[] {
  if (lead?.kind !== 'diagnostic' && lead?.kind !== 'task' && !hasUnbuiltPackage(candidates)) return [];
  const found = candidates
    .filter((candidate) => candidate.kind === 'diagnostic' && candidate.inFailedStep && isLive(candidate))
    .sort((a, b) => a.first - b.first)
    .flatMap(({ location, reason }) => (location ? { ...location, message: abridge(redact(reason ?? '')) } : []));
  return [...new Map(found.map((each) => [JSON.stringify(each), each])).values()].slice(0, MAX_DIAGNOSTICS);
}
