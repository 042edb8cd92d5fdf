import type { Catalog } from '../catalog/catalog.js';
import { type Incident, readIncident, type ReadOptions } from '../incident/incident.js';
import type { Gap, RunSource } from '../incident/source.js';
import type { ReportedFailure } from '../incident/test-results.js';
import { redact } from '../redact/redact.js';
import { type Finding, leadOf } from '../report/finding.js';
import type { Note } from '../report/note.js';
import type { Diagnosis } from '../report/report.js';
import { toFinding } from './finding.js';
import type { LogOptions } from './log.js';
import { diagnoseFiles } from './log/diagnose.js';

type IncidentOptions = LogOptions & Partial<ReadOptions>;

const MAX_GAP_NOTES = 5;

/**
 * Diagnoses all files of a run as one. What cannot be read is a `partial` note. Throws an InputError where nothing can,
 * and with a `jobLog` only what reading that throws. A finding in a `jobLog` or in a lone log has no `evidence.file`.
 */
export async function diagnoseIncident(
  source: RunSource,
  catalog: Catalog,
  { name = 'the run', jobLog, limits, onProgress, ...job }: IncidentOptions = {},
): Promise<Diagnosis> {
  const incident = await readIncident(source, catalog, { name, jobLog, limits, onProgress });
  const failed = job.failed ?? incident.failed;
  const reportedTests = failed === false ? [] : incident.failedTests.map(({ test }) => test);
  const files = incident.logs.map((log, place) => (jobLog && place === 0 ? { ...log, path: null } : log));
  const ranked = diagnoseFiles(files, { job: { ...job, failed }, reportedTests });
  const diagnosis = failed === false ? ranked : withReportedLead(ranked, incident);
  const undumped = incident.undumped.map((machine) => redact(machine));
  const notes = [...diagnosis.notes, ...gapNotes(incident.gaps)];
  return { ...diagnosis, notes, ...(undumped.length > 0 && { undumped }) };
}

/** Where no log says why the job failed, a test report does. */
function withReportedLead(diagnosis: Diagnosis, { failedTests, failedSteps }: Incident): Diagnosis {
  const lead = leadOf(diagnosis);
  const reported = failedTests[0] ?? (lead ? undefined : failedSteps[0]);
  if (!reported || (lead && !lead.lastOutput)) return diagnosis;
  const others = diagnosis.findings.filter((finding) => finding !== lead);
  const classification = diagnosis.classification ?? 'unknown';
  return { ...diagnosis, classification, findings: [reportedFinding(reported, diagnosis), ...others] };
}

function reportedFinding({ test, path, line }: ReportedFailure, { facts }: Diagnosis): Finding {
  const occurrence = { match: null, text: test.message ?? `${test.name} failed`, line, count: 1 };
  const finding = toFinding(occurrence, 'cause', { subject: 'log', facts, installer: null, clusterName: null });
  return { ...finding, evidence: { ...finding.evidence, file: redact(path) } };
}

/** One note for each reason. */
function gapNotes(gaps: readonly Gap[]): Note[] {
  const reasons = [...new Set(gaps.map(({ reason }) => reason))].sort().slice(0, MAX_GAP_NOTES);
  return reasons.map((reason) => {
    const [first = '', ...more] = gaps.flatMap((gap) => (gap.reason === reason ? gap.path : [])).sort();
    return { type: 'partial', reason: redact(reason), file: redact(first), moreFiles: more.length };
  });
}
