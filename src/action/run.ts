import { context } from '@actions/github';
import type { Base } from '../history/timeline.js';
import { isNews, parseProwStatus, type ProwStatus } from '../plan/runs/prow-status.js';
import { passesButForTriage } from '../plan/runs/selection.js';
import { InputError } from '../report/input-error.js';
import { type AnyRun, endedWell, hasFailed, isProw, type Job } from '../report/run.js';
import { Examiner } from '../triage/runs/examine.js';
import { baseTested, findPullRequests } from '../triage/runs/pull-requests.js';
import { reportFailures } from '../triage/runs/report.js';
import type { RunOptions } from '../triage/runs/request.js';
import { findRun, publishRun } from '../triage/runs/run.js';
import type { Inputs } from './inputs.js';
import type { ActionResult } from './result.js';
import { chooseTarget, defaultSettings, ownJobAmong, readSettings, servicesFor, type Target } from './workflow.js';

export const NOT_POSTED = 'No comment or tracking issue was brought up to date; see the job summary instead.';
const OWN_LOG =
  'A job cannot read its own log while it runs. Save the output with `tee` and name the file in `log-files`, or run ' +
  'this Action in a later job (`needs`) or on `workflow_run`.';

/** Diagnoses the failed jobs of a run from their logs on GitHub, or the Prow build of a `status` event. */
export async function actOnRun(inputs: Inputs, result: ActionResult): Promise<void> {
  if (context.eventName !== 'status' || inputs.runId !== undefined)
    return triageTarget(chooseTarget(inputs), inputs, result);
  const status = parseProwStatus(context.payload);
  if (status && isNews(status)) return triageTarget({ status, isOwn: false }, inputs, result);
  result.notes.push(
    status ? 'The Prow job is pending or was aborted, which is no failure.' : "This status is no Prow job's.",
  );
}

async function triageTarget(
  target: Target | { status: ProwStatus; isOwn: false },
  inputs: Inputs,
  result: ActionResult,
): Promise<void> {
  const services = servicesFor(inputs);
  const configured = await readSettings(services, result);
  const examiner = new Examiner(services, configured ?? defaultSettings());
  const examined = await result.attempt('The run could not be read, so nothing was diagnosed.', async () => {
    const run = await findRun(services, target);
    if (!run) throw noSuchRun(services.repository, target, inputs);
    result.failures = endedWell(run) ? [] : await examiner.examine(run, await findBase(examiner, run));
    return { run, liveJobs: run.conclusion === null && !isProw(run) ? await examiner.jobs(run) : null };
  });
  const inFailedJob = target.isOwn && (inputs.jobHasFailed || seemsToBeInFailedJob(examined?.liveJobs));
  if (inFailedJob) result.warnings.push(OWN_LOG);
  if (!examined) return;

  const { run, liveJobs } = examined;
  const unreadBecause = inFailedJob ? 'a job cannot read its own log' : undefined;
  result.report = reportFailures(result.failures, examiner.settings.config, unreadBecause);
  const isQuiet = result.failures.length === 0 && !inFailedJob;
  if (isQuiet) result.notes.push(whyNothingFailed(run));
  const passes =
    target.isOwn && isQuiet && liveJobs !== null && passesButForTriage(liveJobs) && liveJobs.some(hasPassed);
  if (configured) await publish(examiner, run, { ...inputs, passes }, result);
}

/** Null outside a pull request, and where the token may not look for one: a diagnosis does not depend on it. */
export async function findBase({ services }: Examiner, run: AnyRun): Promise<Base | null> {
  const [pull] = await findPullRequests(services, run).catch(() => []);
  return pull ? baseTested(run, pull) : null;
}

/** Carries what the Action has diagnosed to the pull request or the tracking issues. */
export async function publish(
  examiner: Examiner,
  run: AnyRun,
  options: RunOptions,
  result: ActionResult,
): Promise<void> {
  const outcome = await result.attempt(NOT_POSTED, () => publishRun(examiner, run, options));
  result.changes = outcome?.changes ?? [];
  result.warnings.push(...(outcome?.warnings ?? []));
  if (options.rerun && run.conclusion === null)
    result.warnings.push('A run cannot re-run itself. Use `rerun` on `workflow_run`.');
}

function noSuchRun(repository: string, target: object, inputs: Inputs): Error {
  const problem = `${repository} has no ${'runId' in target ? `run ${String(target.runId)}` : 'such build'}`;
  return inputs.runId === undefined ? new Error(problem) : new InputError(`run-id: ${problem}`);
}

function hasPassed({ conclusion }: Job): boolean {
  return conclusion === 'success';
}

function seemsToBeInFailedJob(jobs: Job[] | null | undefined): boolean {
  if (!jobs) return false;
  return jobs.every(({ conclusion }) => conclusion === null) || (ownJobAmong(jobs)?.steps.some(hasFailed) ?? false);
}

function whyNothingFailed(run: AnyRun): string {
  if (run.conclusion === null)
    return 'No job of the run has failed so far. A job cannot read its own log without `log-files`.';
  if (run.conclusion === 'success') return 'The run passed.';
  return isProw(run)
    ? 'The Prow job was aborted, which is no failure.'
    : `The run ended as "${run.conclusion}", which is no failure.`;
}
