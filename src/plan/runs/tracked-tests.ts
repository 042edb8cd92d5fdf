import type { Catalog } from '../../catalog/catalog.js';
import { computeSignature } from '../../diagnose/signature.js';
import { groupBy } from '../../group-by.js';
import { reasonOf } from '../../render/failed-tests.js';
import { type Failure, isRendered, testNamesOf, verdictOf } from '../../report/failure.js';
import type { FailedTest, Verdict } from '../../report/report.js';
import { condense, storedSize } from './stored-explanation.js';
import { MAX_STORED_BYTES, presentSignature, type TrackingIssue, wasDismissed } from './tracking-issue.js';

/**
 * A signature names only a job's first failed test. These are the failures that the other tests of a run's jobs make:
 * one for each issue that they have, and one for all that no issue tells of, since what breaks together mostly has one cause.
 */
export function findTestFailures(
  failures: readonly Failure[],
  issues: readonly TrackingIssue[],
  catalog: Catalog,
): Failure[] {
  const tracked = failures.flatMap((failure) =>
    findIssuesOfTests(failure, issues, catalog).map((issue) => ({ failure, issue })),
  );
  const told = new Set([
    ...failures.flatMap((failure) => listTestsTold(failure, issues)),
    ...tracked.flatMap(({ issue }) => testNamesOf(issue.record)),
  ]);
  // Such an issue goes on showing its own test.
  const counted = tracked
    .filter(({ issue }) => !wasDismissed(issue))
    .map(({ failure, issue: { record } }) => ({
      ...failure,
      signature: presentSignature(record),
      explanation: record.explanation,
      formerSignatures: [],
    }));
  return [...counted, ...gatherUntold(failures, told, catalog)];
}

function findIssuesOfTests(failure: Failure, issues: readonly TrackingIssue[], catalog: Catalog): TrackingIssue[] {
  const verdict = verdictOf(failure);
  const signatures = new Set(
    verdict?.failedTests?.map((test) => computeSignature(only([test], verdict), null, catalog)),
  );
  signatures.delete(failure.signature);
  return issues.filter(({ record }) => signatures.has(presentSignature(record)));
}

/** Those that the failure's own issue lists. Where that is yet to be opened, or cannot list them all, none is news. */
function listTestsTold(failure: Failure, issues: readonly TrackingIssue[]): string[] {
  const record = issues.find(({ record }) => presentSignature(record) === failure.signature)?.record;
  const canTell =
    record && !isRendered(record.explanation) && storedSize(condense(failure.explanation)) <= MAX_STORED_BYTES;
  return testNamesOf(canTell ? record : failure);
}

function gatherUntold(failures: readonly Failure[], told: ReadonlySet<string>, catalog: Catalog): Failure[] {
  const having = failures.filter((failure) => listUntold(failure, told).length > 0);
  const [first] = having;
  if (!first || isRendered(first.explanation) || !first.explanation.verdict) return [];
  const tests = new Map(having.flatMap((failure) => listUntold(failure, told)).map((test) => [test.name, test]));
  const verdict = only([...tests.values()], first.explanation.verdict);
  return [
    {
      ...first,
      signature: computeSignature(verdict, null, catalog),
      values: [],
      formerSignatures: [],
      explanation: { ...first.explanation, verdict },
      jobs: having.flatMap(({ jobs }) => jobs),
    },
  ];
}

/** A test that fails for the same reason as one that is told of is no news. */
function listUntold(failure: Failure, told: ReadonlySet<string>): FailedTest[] {
  const alike = groupBy(verdictOf(failure)?.failedTests ?? [], (test) => reasonOf(test) || test.name);
  return [...alike.values()].filter((tests) => !tests.some(({ name }) => told.has(name))).flat();
}

function only(failedTests: FailedTest[], verdict: Verdict): Verdict {
  return { ...verdict, findings: [], diagnostics: [], failedTests };
}
