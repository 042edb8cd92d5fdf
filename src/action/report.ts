import { toReport } from '../analyze/report.js';
import type { Config } from '../config/schema.js';
import type { Report } from '../report/report.js';
import type { DiagnosedFailure } from '../triage/runs/reading.js';

/** The Report of the leading failure. */
export function reportOf([first]: readonly DiagnosedFailure[], config: Config, unreadBecause?: string): Report {
  if (!first) return emptyReport('log', unreadBecause);
  const { reading, markdown } = first;
  if (reading.diagnosis) return toReport(reading.diagnosis, config);
  return { ...emptyReport('log', reading.reason), comment: markdown };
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
    labels: [],
    comment: null,
  };
}
