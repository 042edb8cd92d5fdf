import type { Digest, Phase, Step } from '../../logs/digest.js';
import { classifyLine } from '../../logs/error-line.js';

/** What GitHub's API knows of the job, which its log does not say. */
export interface JobState {
  failed?: boolean;
  timedOut?: boolean;
  failedStep?: { name: string; startedAt: string | null; completedAt: string | null };
}

/** The step in which to look for the failure. `certain` is false where the log may also be of a job that passed. */
export interface FailedStep {
  step: Step;
  certain: boolean;
}

const LAST_LINES = 12;
const BUILDS_CLUSTER = / (?:create|update|reconcile) cluster| --up\b/;

/** Null for the log of a job that passed. */
export function failedStepOf(digest: Digest, job: JobState): FailedStep | null {
  const steps = [...new Set(digest.phases.map(({ step }) => step))];
  const last = steps.findLast(({ kind }) => kind !== 'post');
  const knownToFail = job.failed === true || job.timedOut === true || digest.ending === 'failed';
  if (job.failed === false || (digest.ending === 'passed' && !knownToFail)) return null;

  const step =
    stepNamedByApi(steps, job) ??
    steps.find((candidate) => candidate.failure && !wasAllowedToFail(candidate, digest.phases)) ??
    crashedAction(steps, digest.phases) ??
    (knownToFail ? steps.find(({ failure }) => failure) : undefined);
  if (step) return { step, certain: true };
  return last && (knownToFail || digest.ending !== 'complete') ? { step: last, certain: knownToFail } : null;
}

/** The API gives whole seconds, and a composite action shows as several steps, so the time of the failure line decides. */
function stepNamedByApi(steps: Step[], { failedStep }: JobState): Step | undefined {
  if (!failedStep?.startedAt || !failedStep.completedAt) return undefined;
  const [from, to] = [Date.parse(failedStep.startedAt), Date.parse(failedStep.completedAt) + 999];
  return steps.find(({ failure }) => {
    const time = Date.parse(failure?.record.time ?? '');
    return time >= from && time <= to;
  });
}

/** After a real failure, a job only gathers diagnostics and cleans up. If it goes on, the step had `continue-on-error`. */
function wasAllowedToFail(step: Step, phases: Phase[]): boolean {
  const laterWork = phases.filter((phase) => phase.step.line > step.line && phase.activity === 'work');
  const onlyCleaned = phases.every((phase) => phase.step !== step || phase.activity === 'clean-up');
  const retried = phases.some(({ step: later }) => later.line > step.line && isRetryOf(step, later));
  return retried || laterWork.some((phase) => onlyCleaned || BUILDS_CLUSTER.test(phase.step.title));
}

/** A title is only a script's first line, and many scripts start alike, as with `set -e`. */
function isRetryOf(step: Step, later: Step): boolean {
  return later.title === step.title && later.failure === null && step.title.startsWith('kops ');
}

/** The runner prints nothing when an action's process or container just exits with an error. */
function crashedAction(steps: Step[], phases: Phase[]): Step | undefined {
  const afterScripts = steps.slice(steps.findLastIndex(({ kind }) => kind === 'script') + 1);
  return afterScripts.find((step) => {
    const phase = phases.findLast((candidate) => candidate.step === step);
    if (step.kind !== 'action' || !phase) return false;
    return [...phase.sightings.values()].some(
      ({ record, last }) => phase.end - last <= LAST_LINES && classifyLine(record.text)?.strength === 3,
    );
  });
}
