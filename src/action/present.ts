import { describeChange, type Change } from '../plan/change.js';
import { withoutMarker } from '../plan/marker.js';
import { redactAll } from '../redact/redact.js';
import { summaryText, type ShownChange } from '../render/runs/summary.js';
import type { Report } from '../report/report.js';
import { listAnnotations, MAX_ANNOTATIONS } from './annotations.js';
import { emptyReport } from '../triage/runs/report.js';
import type { ActionResult } from './result.js';
import { annotate, printToLog, writeOutputs, writeSummary } from './runner.js';

/** Shows a result in the step's log, the annotations, the job summary and the outputs. */
export async function showResult(result: ActionResult, subject: Report['subject'], dryRun: boolean): Promise<void> {
  const { failures, notes, warnings } = result;
  const changes = result.changes.map((change) => shown(change, dryRun));
  const plan = { heading: planHeading(result, dryRun), changes };

  for (const { message, ...place } of listAnnotations(redactAll(failures), process.env))
    annotate('error', message, place);
  for (const warning of warnings.slice(0, MAX_ANNOTATIONS)) annotate('warning', warning);
  for (const line of [...warnings.slice(MAX_ANNOTATIONS), ...notes]) printToLog(line);
  if (plan.heading !== null) printToLog(plan.heading);
  for (const { description, text } of changes) printToLog(`- ${description}${text === null ? '' : `\n\n${text}\n`}`);

  const report = result.report ?? emptyReport(subject, result.hadTrouble ? 'a call to GitHub failed' : undefined);
  await writeOutputs(redactAll(report));
  const comment = subject === 'issue' && !changes.some(({ text }) => text !== null) ? report.comment : null;
  await writeSummary(summaryText(redactAll({ failures, comment, warnings, notes, plan })));
}

function planHeading({ changes, hadTrouble }: ActionResult, dryRun: boolean): string | null {
  if (changes.length > 0) return dryRun ? 'Dry run: nothing was written. The plan:' : 'Changes made on GitHub:';
  if (hadTrouble) return null;
  return dryRun ? 'Dry run: nothing would change.' : 'Nothing was changed on GitHub.';
}

function shown(change: Change, dryRun: boolean): ShownChange {
  const body = dryRun && 'body' in change ? change.body : undefined;
  return { description: describeChange(change), text: body === undefined ? null : withoutMarker(body) };
}
