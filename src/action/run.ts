import { passesButForTriage } from '../plan/runs/selection.js';
import { InputError } from '../report/input-error.js';
import { hasFailed, type Job, type Run } from '../report/run.js';
import { examineRun, type Examination } from '../triage/runs/examine.js';
import type { Services } from '../triage/services.js';
import type { Inputs } from './inputs.js';
import { publish } from './publish.js';
import { reportOf } from './report.js';
import type { Result } from './result.js';
import { defaultSettings, readSettings } from './settings.js';
import { ownJobAmong, servicesFor, chooseTarget, type Target } from './workflow.js';

const OWN_LOG =
  'A job cannot read its own log while it runs. Save the output with `tee` and name the file in `log-files`, or run ' +
  'this Action in a later job (`needs`) or on `workflow_run`.';

/** Diagnoses the failed jobs of a run from their logs on GitHub. */
export async function actOnRun(inputs: Inputs, result: Result): Promise<void> {
  const target = chooseTarget(inputs);
  const services = servicesFor(inputs);
  const configured = await readSettings(services, result);
  const settings = configured ?? defaultSettings();
  const examined = await result.attempt('The run could not be read, so nothing was diagnosed.', async () =>
    examineRun(services, settings, await findRun(services, target, inputs)),
  );
  const inFailedJob = target.isOwn && (inputs.jobHasFailed || (examined !== null && seemsToBeInFailedJob(examined)));
  if (inFailedJob) result.warnings.push(OWN_LOG);
  if (!examined) return;

  result.failures = examined.failures;
  result.report = reportOf(
    examined.failures,
    settings.config,
    inFailedJob ? 'a job cannot read its own log' : undefined,
  );
  if (examined.failures.length === 0 && !inFailedJob) result.notes.push(whyNothingFailed(examined.run));
  const passes = target.isOwn && !inFailedJob && examined.failures.length === 0 && passesButForTriage(examined.jobs);
  if (configured) await publish(services, inputs, { examined, passes }, result);
}

async function findRun({ runs, repository }: Services, { runId, attempt }: Target, inputs: Inputs): Promise<Run> {
  const run = await runs.run(runId, attempt);
  if (run) return run;
  const problem = `${repository} has no run ${runId}`;
  throw inputs.runId === undefined ? new Error(problem) : new InputError(`run-id: ${problem}`);
}

function seemsToBeInFailedJob({ run, jobs }: Examination): boolean {
  const isUnfinished = ({ conclusion }: Job) => conclusion === null;
  return run.conclusion === null && (jobs.every(isUnfinished) || (ownJobAmong(jobs)?.steps.some(hasFailed) ?? false));
}

function whyNothingFailed({ conclusion }: Run): string {
  if (conclusion === null)
    return 'No job of the run has failed so far. A job cannot read its own log without `log-files`.';
  return conclusion === 'success' ? 'The run passed.' : `The run ended as "${conclusion}", which is no failure.`;
}
