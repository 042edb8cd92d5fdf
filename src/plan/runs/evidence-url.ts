import type { Evidence } from '../../report/finding.js';
import type { Job, JobStep } from '../../report/run.js';

/** The API gives a step's times in whole seconds, cut short. */
const STEP_CLOCK_MS = 1000;

/** The step that ended a job: the first that failed, or else the one that a time limit interrupted. */
export function findEndingStep({ steps }: Job): JobStep | undefined {
  return (
    steps.find(({ conclusion }) => conclusion === 'failure' || conclusion === 'timed_out') ??
    steps.find(({ conclusion }) => conclusion === 'cancelled')
  );
}

/** The job's page, opened at the step and line of the evidence. GitHub counts lines from the start of each step. */
export function evidenceUrl(job: Job, evidence: Evidence | undefined): string | null {
  const failed = findEndingStep(job);
  const shown = evidence?.time && failed?.startedAt !== null ? stepRunningAt(job, Date.parse(evidence.time)) : failed;
  if (job.url === null || !shown) return job.url;
  const line = evidence?.step ? evidence.line - evidence.step.line + 1 : 1;
  return `${job.url}#step:${shown.number}:${line}`;
}

/** Several steps can share a second. The failed one is then the best guess. */
function stepRunningAt(job: Job, time: number): JobStep | undefined {
  const running = job.steps.filter(
    ({ conclusion, startedAt, completedAt }) =>
      conclusion !== 'skipped' &&
      Date.parse(startedAt ?? '') <= time &&
      time < Date.parse(completedAt ?? '') + STEP_CLOCK_MS,
  );
  const failed = findEndingStep(job);
  return running.find((step) => step === failed) ?? running.at(-1);
}
