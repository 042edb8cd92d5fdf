import { redactAll } from '../redact/redact.js';
import { outcomeSentence } from '../render/manifest.js';
import { InputError } from '../report/input-error.js';
import { checkManifestFiles } from '../triage/manifests.js';
import { emptyReport } from '../triage/runs/report.js';
import type { Inputs } from './inputs.js';
import { findFiles, requireEachMatches } from './log-files.js';
import { ActionResult } from './result.js';
import { annotate, fail, printToLog, writeOutputs, writeSummary } from './runner.js';
import { defaultSettings, readSettings, servicesFor } from './workflow.js';

const MAX_FILES = 1000;

/** Checks manifests in the workspace, annotates their lines, and fails the step on a problem. */
export async function actOnManifests(inputs: Inputs): Promise<void> {
  await requireEachMatches('manifests', inputs.manifests);
  const paths = await findFiles('manifests', inputs.manifests);
  if (paths.length > MAX_FILES)
    throw new InputError(`manifests: ${paths.length} files match; the limit is ${MAX_FILES}`);
  const result = new ActionResult();
  const services = servicesFor(inputs);
  const { repository } = ((await readSettings(services, result)) ?? defaultSettings()).config.source;
  const source = services.tracerFor?.(repository);
  const check = async () => source && checkManifestFiles(paths, inputs.kopsVersion, source, repository);
  const report = await result.attempt('No manifest was checked.', check);
  for (const warning of result.warnings) annotate('warning', warning);
  if (!report) return writeOutputs(redactAll(emptyReport('log', 'the CRDs could not be read')));

  const { manifestProblems, checked, checkedAgainst, skipped, comment } = report;
  for (const { message, file, line } of manifestProblems) annotate('error', message, { file, line });
  skipped.forEach(printToLog);
  await writeOutputs({ ...redactAll(emptyReport('log')), manifestProblems, comment });
  await writeSummary(comment);
  const outcome = outcomeSentence(manifestProblems, checked, checkedAgainst);
  if (manifestProblems.length > 0) fail(outcome);
  else if (checked === 0) annotate('warning', outcome);
  else printToLog(outcome);
}
