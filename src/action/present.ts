import { describeChange, type Change } from '../plan/change.js';
import { withoutMarker } from '../plan/marker.js';
import { quotationOf } from '../render/finding.js';
import { summaryText, type ShownChange } from '../render/runs/summary.js';
import { tellingLeadOf } from '../diagnose/signature.js';
import type { Report } from '../report/report.js';
import type { DiagnosedFailure } from '../triage/runs/reading.js';
import { emptyReport } from './report.js';
import type { Result } from './result.js';
import { annotate, print, writeOutputs, writeSummary } from './runner.js';

/** Of each level. The runner drops the rest. */
const MAX_ANNOTATIONS = 10;
const JOBS_NAMED = 5;

/** Shows a result in the step's log, the annotations, the job summary and the outputs. */
export async function present(result: Result, subject: Report['subject'], dryRun: boolean): Promise<void> {
  const { failures, notes, warnings } = result;
  const changes = result.changes.map((change) => shown(change, dryRun));
  const plan = { heading: planHeading(result, dryRun), changes };

  for (const failure of failures.slice(0, MAX_ANNOTATIONS)) annotate('error', annotationText(failure), failure.title);
  for (const warning of warnings.slice(0, MAX_ANNOTATIONS)) annotate('warning', warning);
  for (const line of [...warnings.slice(MAX_ANNOTATIONS), ...notes]) print(line);
  if (plan.heading !== null) print(plan.heading);
  for (const { description, text } of changes) print(`- ${description}${text === null ? '' : `\n\n${text}\n`}`);

  const report = result.report ?? emptyReport(subject, result.hadTrouble ? 'a call to GitHub failed' : undefined);
  await writeOutputs(report);
  const comment = subject === 'issue' && !changes.some(({ text }) => text !== null) ? report.comment : null;
  await writeSummary(summaryText({ failures, comment, warnings, notes, plan }));
}

function planHeading({ changes, hadTrouble }: Result, dryRun: boolean): string | null {
  if (changes.length > 0) return dryRun ? 'Dry run: nothing was written. The plan:' : 'Changes made on GitHub:';
  if (hadTrouble) return null;
  return dryRun ? 'Dry run: nothing would change.' : 'Nothing was changed on GitHub.';
}

function shown(change: Change, dryRun: boolean): ShownChange {
  const body = dryRun && 'body' in change ? change.body : undefined;
  return { description: describeChange(change), text: body === undefined ? null : withoutMarker(body) };
}

function annotationText({ title, jobs, reading }: DiagnosedFailure): string {
  const lead = reading.diagnosis && tellingLeadOf(reading.diagnosis);
  const evidence = lead && quotationOf(lead);
  const names = jobs.slice(0, JOBS_NAMED).map(({ name }) => name);
  const more = jobs.length > JOBS_NAMED ? ` and ${jobs.length - JOBS_NAMED} more` : '';
  const lines = [
    evidence?.includes(title) ? null : title,
    evidence,
    `Failed in ${names.join(', ')}${more}`,
    jobs[0]?.url,
  ];
  return lines.filter(Boolean).join('\n');
}
