import { isOutput } from '../../logs/close-phase.js';
import type { Digest, LogStep, Phase } from '../../logs/digest.js';
import { GATE_SCRIPT, type JobState } from './failed-step.js';

/** `re-actors/alls-green@v1`, the `python -m normalize_needed_jobs_status` in it, `jq -e 'all(.result == "success")'` */
const GATE_TOOL = /alls-green@|needed_jobs_status|^jq .*\.result\b/;
/** `actions/checkout@v4`, `echo "unit: failure"`: steps that leave no outcome of their own to pass on. */
const IDLE_STEP = /^(?:actions\/checkout@|step-security\/harden-runner@|echo [^$`|;&]*$)/;
/** `All checks passed`, `ci-success`, `Fail if a needed job failed`, `conclusion` */
const GATE_NAME =
  /\b(?:alls?[ _-](?:\w+[ _-])?(?:checks|green|good|ok|done|pass\w*)|jobs?|needs)\b|(?:^|\/ )(?:(?:ci|checks?|tests?|build|merge|required|final)[ _-])*(?:ok|pass(?:ed)?|success|required|status|results?|summary|gate|conclusion|done|complete)(?:[ _-]checks?)?$/i;
/** `Some jobs failed`, `required checks`, or a result that the runner has expanded, as in `[ "failure" = success ]` */
const ABOUT_JOBS = /\bjobs?\b|\b(?:required|needed|upstream) checks?\b|["']failure["']|\.result\b|[:=] ?failure$/i;
/** `unit: failure`, `Job 'e2e' failed`, `❌ lint → 🔴 failure [required to succeed]`. The name is the first group. */
const RESULT_OF_JOB = [
  /^\W*([\w-]+)(?: job)?(?: result| status)?(?::|=| →| ->)\W*(?:success|failure|cancelled|skipped)\b/i,
  /\bjob ["'`]?([\w-]+)["'`]? (?:failed|did not|was|has)\b/i,
  /^\W*([\w-]+) job (?:failed|did not|was|has)\b/i,
];
/** All that a gate needs to say. Any other word may tell of an error of its own. */
const GATE_WORDS = new Set(
  `a above all allowed an and any are at be been build cancelled canceled check checks ci code completed dependencies
dependency dependent details did error exit fail failed failing failure failures false following for has have job jobs
least logs more needed not of one or pass passed previous process required result results see skipped some status statuses
succeed succeeded success successful successfully test tests the to true upstream was were with workflow`.split(/\s+/),
);
const WORD = /\p{L}+/gu;
const SIGNS_NEEDED = 2;

/**
 * Whether the job only passes on how other jobs went, as an "all checks passed" does. A bare `exit 1` may as well refuse
 * a label or a title, so two of the script, its words and the names must show it.
 */
export function isGateJob({ phases, partial, skippedLines }: Digest, failed: LogStep, job: JobState): boolean {
  const own = phases.filter(({ step }) => step === failed);
  const isWhole = partial.length === 0 && skippedLines === 0 && own.some(({ tail }) => tail !== null);
  if (!isWhole || job.timedOut || !phases.every((phase) => phase.step === failed || isIdle(phase))) return false;
  const printed = own.flatMap(listPrinted);
  const signs = [
    GATE_SCRIPT.test(failed.title) || GATE_TOOL.test(failed.title),
    [failed.title, ...printed].some((text) => ABOUT_JOBS.test(text)),
    [job.jobName, job.failedStep?.name].some((name) => GATE_NAME.test(name ?? '')),
  ];
  return printed.every(tellsOnlyResults) && signs.filter(Boolean).length >= SIGNS_NEEDED;
}

function isIdle({ step, blocks }: Phase): boolean {
  const doesNoWork =
    step.kind === 'plain' || step.kind === 'post' || IDLE_STEP.test(step.title) || GATE_TOOL.test(step.title);
  const printsNoError = blocks.every(({ kind, head }) => kind === 'output' || tellsOnlyResults(head.text));
  return doesNoWork && printsNoError && step.failure === null;
}

/** The runner's warnings, as of a deprecated command, fail nothing. */
function listPrinted({ tail, blocks }: Phase): string[] {
  return [...(tail ?? []), ...blocks.map(({ head }) => head)]
    .filter((record) => isOutput(record) && !record.text.startsWith('##[warning]'))
    .map(({ text }) => text.replace('##[error]', ''));
}

function tellsOnlyResults(line: string): boolean {
  const name = RESULT_OF_JOB.map((pattern) => pattern.exec(line)?.[1]).find(Boolean) ?? '';
  return (line.replace(name, '').toLowerCase().match(WORD) ?? []).every((word) => GATE_WORDS.has(word));
}
