import type { Config } from '../../config/schema.js';
import { redactAll } from '../../redact/redact.js';
import { toMarkdown } from '../../render/markdown.js';
import { toReport } from '../../render/report.js';
import { failureBlocks } from '../../render/runs/failure.js';
import { leastExcusable } from '../../report/attribution.js';
import { classificationOf } from '../../report/failure.js';
import type { FailedTest, Report } from '../../report/report.js';
import type { DiagnosedFailure } from './failures.js';

/** The Report of the leading failure, with the failed tests and the classification of the whole run. */
export function reportFailures(failures: readonly DiagnosedFailure[], config: Config, unreadBecause?: string): Report {
  const [first] = failures;
  if (!first) return emptyReport('log', unreadBecause);
  const { verdict, unreadBecause: missingBecause, cutShort } = first.explanation;
  const report: Report = verdict ? toReport(verdict, config) : emptyReport('log', missingBecause ?? undefined);
  const isFromAnnotations = verdict !== null && missingBecause !== null && !cutShort;
  const isPlain = verdict !== null && first.attribution === null && !isFromAnnotations;
  return {
    ...report,
    notes: isFromAnnotations
      ? [...report.notes, { type: 'partial', reason: `there was no log to read: ${missingBecause}` }]
      : report.notes,
    failedTests: mergeTests(failures.flatMap(({ explanation }) => explanation.verdict?.failedTests ?? [])),
    classification: leastExcusable(failures.map((one) => ({ classification: classificationOf(one) })))?.classification,
    comment: isPlain ? report.comment : toMarkdown(failureBlocks(redactAll(first))),
  };
}

/** A test that fails in several jobs is listed once, where it is hardest to excuse. */
function mergeTests(tests: readonly FailedTest[]): FailedTest[] {
  const byName = new Map<string, FailedTest>();
  for (const test of tests) byName.set(test.name, leastExcusable([byName.get(test.name) ?? test, test]) ?? test);
  return [...byName.values()];
}

/** `unreadBecause` keeps a program from taking input that was never read for input with no errors. */
export function emptyReport(subject: Report['subject'], unreadBecause?: string): Report {
  return {
    schemaVersion: 1,
    subject,
    findings: [],
    facts: { kopsVersion: null, kubernetesVersion: null, cloud: null },
    missing: [],
    followUps: [],
    notes: unreadBecause === undefined ? [] : [{ type: 'partial', reason: unreadBecause }],
    related: [],
    ...(subject === 'log' && { failedTests: [], classification: null }),
    labels: [],
    comment: null,
  };
}
