import { isOutput } from '../../logs/close-phase.js';
import type { Digest, LogStep, Phase } from '../../logs/digest.js';
import { classifyLine } from '../../logs/error-line.js';

/** What GitHub's API knows of the job, which its log does not say. */
export interface JobState {
  jobName?: string;
  failed?: boolean;
  timedOut?: boolean;
  failedStep?: { name: string; startedAt: string | null; completedAt: string | null };
}

/** The step in which to look for the failure. `certain` is false where the log may also be of a job that passed. */
export interface FailedStep {
  step: LogStep;
  certain: boolean;
  /** The step whose outcome it only passes on, where it is a mere gate. */
  behindGate?: LogStep;
}

const LAST_LINES = 12;
const BUILDS_CLUSTER = / (?:create|update|reconcile) cluster| --up\b/;
/** `if [ "failure" != "success" ]; then`, with an earlier step's outcome already expanded; or a script that starts with its `exit 1`. */
export const GATE_SCRIPT = /["' ]failure["' ]|\bexit 1\b|^echo .*fail/i;

/** Null for the log of a job that passed. */
export function findFailedStep({ phases, ending }: Digest, job: JobState): FailedStep | null {
  const steps = [...new Set(phases.map(({ step }) => step))];
  const last = steps.findLast(({ kind }) => kind !== 'post');
  const knownToFail = job.failed === true || job.timedOut === true || ending === 'failed';
  if (job.failed === false || (ending === 'passed' && !knownToFail)) return null;

  const marked = steps.filter(({ kind, failure }) => failure && (failure.final || kind !== 'script'));
  const step =
    stepNamedByApi(steps, job) ??
    marked.find((candidate) => candidate.kind !== 'post' && !wasAllowedToFail(candidate, phases)) ??
    steps.find((candidate) => endsOnAnnotation(candidate, phases)) ??
    crashedAction(steps, phases) ??
    (knownToFail ? (marked[0] ?? steps.find(({ failure }) => failure)) : undefined);
  if (step)
    return { step, certain: true, behindGate: isGate(step, phases) ? lastStepWithError(step, phases) : undefined };
  return last && (knownToFail || ending !== 'complete') ? { step: last, certain: knownToFail } : null;
}

/** The API gives whole seconds, and a composite action shows as several steps, so the time of the failure line decides. */
function stepNamedByApi(steps: LogStep[], { failedStep }: JobState): LogStep | undefined {
  if (!failedStep?.startedAt || !failedStep.completedAt) return undefined;
  const [from, to] = [Date.parse(failedStep.startedAt), Date.parse(failedStep.completedAt) + 999];
  const failedThen = steps.filter(({ failure }) => {
    const time = Date.parse(failure?.record.time ?? '');
    return time >= from && time <= to;
  });
  return failedThen.find(({ failure }) => failure?.final) ?? failedThen[0];
}

/** After a real failure, a job only gathers diagnostics and cleans up. If it goes on, the step had `continue-on-error`. */
function wasAllowedToFail(step: LogStep, phases: Phase[]): boolean {
  const laterWork = phases.filter((phase) => phase.step.line > step.line && phase.activity === 'work');
  const onlyCleaned = phases.every((phase) => phase.step !== step || phase.activity === 'clean-up');
  const retried = phases.some(({ step: later }) => later.line > step.line && isRetry(step, later));
  return retried || laterWork.some((phase) => onlyCleaned || BUILDS_CLUSTER.test(phase.step.title));
}

/** A title is only a script's first line, and many scripts start alike, as with `set -e`. */
function isRetry(step: LogStep, later: LogStep): boolean {
  return later.title === step.title && later.failure === null && step.title.startsWith('kops ');
}

/** A step's last words are an `##[error]` with no exit line. A compiler's are left out: those also annotate steps that pass. */
function endsOnAnnotation(step: LogStep, phases: Phase[]): boolean {
  const { kind, failure } = step;
  if (kind !== 'script' || !failure || failure.final || classifyLine(failure.record.text)?.kind === 'diagnostic')
    return false;
  return (phases.findLast((phase) => phase.step === step)?.end ?? 0) - failure.position <= LAST_LINES;
}

/** The runner prints nothing when an action's process or container just exits with an error. */
function crashedAction(steps: LogStep[], phases: Phase[]): LogStep | undefined {
  const afterScripts = steps.slice(steps.findLastIndex(({ kind }) => kind === 'script') + 1);
  return afterScripts.find((step) => {
    const phase = phases.findLast((candidate) => candidate.step === step);
    return (
      step.kind === 'action' &&
      phase?.blocks.some(({ head, last }) => phase.end - last <= LAST_LINES && isSpecific(head.text))
    );
  });
}

/** A step that prints next to nothing, and only turns an earlier step's outcome into the job's. */
function isGate(step: LogStep, phases: Phase[]): boolean {
  const own = phases.filter((phase) => phase.step === step);
  const printsLittle = own.flatMap(({ tail }) => tail?.filter(isOutput) ?? []).length <= 1;
  const knowsNoError = own.every(({ blocks }) => blocks.every(({ matches }) => matches.length === 0));
  return step.kind === 'script' && printsLittle && knowsNoError && GATE_SCRIPT.test(step.title);
}

function lastStepWithError(gate: LogStep, phases: Phase[]): LogStep | undefined {
  return phases.findLast(
    ({ step, activity, succeeded, blocks }) =>
      step.line < gate.line &&
      activity !== 'clean-up' &&
      !succeeded &&
      blocks.some(({ head, matches: [match] }) => (match ? match.entry.role !== 'harmless' : isSpecific(head.text))),
  )?.step;
}

function isSpecific(text: string): boolean {
  return classifyLine(text)?.strength === 3;
}
