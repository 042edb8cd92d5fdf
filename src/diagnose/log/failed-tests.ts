import { redact } from '../../redact/redact.js';
import type { Diagnostic, FailedTest } from '../../report/report.js';
import { abridge } from '../finding.js';
import { type Candidate, isLive } from './candidates.js';
import { hasUnbuiltPackage } from './go-packages.js';

const MAX_DIAGNOSTICS = 50;
/** `compare_test.go:85: `, Ginkgo's `[FAILED] `, pytest's `E   ` or Rust's `thread 'a' panicked at a.rs:4:5: `, before the reason */
const BEFORE_REASON =
  /^(?:[\w.-]+\.go:\d+: |\[(?:FAILED|PANICKED|TIMEDOUT)\] |E\s+|Error: +\t|thread '.*? panicked at \S+:\d+: )/;
/** Ginkgo's `[It] ` and labels, a file before `::`, unittest's `(module.Class)`, and `()` after a method */
const NAME_DECORATION = /\[(?:It|\w+Each|[^\]]*, [^\]]*)\] ?|^\S+\.py::|\(\)$/g;
const NAME_SEPARATOR = /::|[.\s>›]+/g;

/** Each test that the failed step names, once, and those of the run's test reports that it does not. */
export function listFailedTests(candidates: Candidate[], reported: readonly FailedTest[]): FailedTest[] {
  const own = candidates.filter((each) => each.inFailedStep && !each.recovered).sort((a, b) => a.first - b.first);
  const unnamed = own.filter(
    ({ shape, tests, location }) => shape?.tool === 'ginkgo' && tests.length === 0 && location,
  );
  const named = own.flatMap((candidate) =>
    candidate.tests.map((name) => ({
      tool: candidate.shape?.tool ?? null,
      test: toFailedTest(name, reportFor(candidate, unnamed)),
    })),
  );
  const merged: { tool: string | null; test: FailedTest; key: string }[] = [];
  for (const { tool, test } of [...named, ...reported.map((test) => ({ tool: null, test }))]) {
    const key = comparable(test.name);
    const isSame = (other: (typeof merged)[number]): boolean =>
      tool === 'go' && other.tool === 'go'
        ? key === other.key && !standApart(test, other.test)
        : namesAgree(key, other.key) && (tool === null || !standApart(test, other.test));
    const earlier = merged.find(isSame);
    if (earlier) earlier.test = combine(earlier.test, test);
    else merged.push({ tool, test, key });
  }
  const tests = merged.map(({ test }) => test);
  // A Go test fails with its subtests.
  return tests.filter(
    ({ name, message }) => message !== null || !tests.some((other) => other.name.startsWith(`${name}/`)),
  );
}

/** Ginkgo's summary gives a test's name and place, and its report far above may give only the reason and the place. */
function reportFor(test: Candidate, unnamed: Candidate[]): Candidate {
  const isThere = ({ location }: Candidate): boolean =>
    location?.file === test.location?.file && location?.line === test.location?.line;
  return test.reason === null ? (unnamed.find(isThere) ?? test) : test;
}

function toFailedTest(name: string, { reason, location, entry }: Candidate): FailedTest {
  return {
    name: abridge(redact(name)),
    message: reason === null ? null : abridge(redact(reason.replace(BEFORE_REASON, '').replace(/\s+/g, ' '))),
    file: location?.file ?? null,
    line: location?.line ?? null,
    classification: entry?.infrastructure ? 'infrastructure' : 'unknown',
    ...(entry?.deterministic && { deterministic: true }),
  };
}

/** A runner spells one test's name in several ways: in its report, in its summary and in JUnit. */
function comparable(name: string): string {
  return ` ${name.replace(NAME_DECORATION, '').replace(NAME_SEPARATOR, ' ').trim()} `;
}

function namesAgree(a: string, b: string): boolean {
  return a.endsWith(b) || b.endsWith(a);
}

/** Two files may each have a test of one name. */
function standApart(a: FailedTest, b: FailedTest): boolean {
  const isExplained = ({ message, file }: FailedTest): boolean => message !== null && file !== null;
  return isExplained(a) && isExplained(b) && a.file !== b.file;
}

function combine(earlier: FailedTest, later: FailedTest): FailedTest {
  const [telling, other] = earlier.message === null ? [later, earlier] : [earlier, later];
  const placed = telling.file === null ? other : telling;
  return {
    ...telling,
    name: later.name.length > earlier.name.length ? later.name : earlier.name,
    file: placed.file,
    line: placed.line,
  };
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
