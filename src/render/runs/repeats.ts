import { steadyWording } from '../../history/wording.js';
import type { Redacted } from '../../redact/redact.js';
import { type Failure, isRendered, verdictOf } from '../../report/failure.js';
import { type Finding, leadOf } from '../../report/finding.js';
import type { FailedTest } from '../../report/report.js';
import { quotes } from '../log-opening.js';

export interface News {
  /** Without the repeated tests, and the findings that quote them. */
  failure: Redacted<Failure>;
  repeated: Redacted<FailedTest>[];
}

/** What a failure adds to those `shown` above it. Jobs of one matrix often share some of their failed tests. */
export function findNews(failure: Redacted<Failure>, shown: readonly Redacted<Failure>[]): News {
  const { explanation, attribution } = failure;
  if (isRendered(explanation) || !explanation.verdict || explanation.unreadBecause !== null)
    return { failure, repeated: [] };
  const { verdict } = explanation;
  const above = shown.flatMap((other) => verdictOf(other) ?? []);
  const told = new Set(above.flatMap(({ failedTests = [] }) => failedTests.map(identify)));
  const tests = verdict.failedTests ?? [];
  const repeated = tests.filter((test) => told.has(identify(test)));
  const isNews = (_: unknown, place: number) => !repeated.some((test) => test === tests[place]);
  // Only a lead comes with its advice.
  const isTold = (finding: Redacted<Finding>) =>
    repeated.some((test) => quotes(finding, [test])) &&
    (finding.slug === null || above.some((other) => leadOf(other)?.slug === finding.slug));
  const rest = { failedTests: tests.filter(isNews), findings: verdict.findings.filter((finding) => !isTold(finding)) };
  return {
    repeated,
    failure: {
      ...failure,
      explanation: { ...explanation, verdict: { ...verdict, ...rest } },
      attribution: attribution && { ...attribution, tests: attribution.tests.filter(isNews) },
    },
  };
}

function identify({ name, package: home, message, classification }: FailedTest): string {
  return JSON.stringify([name, home, steadyWording(message ?? ''), classification]);
}
