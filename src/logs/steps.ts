import type { Digest, Step } from './digest.js';
import type { ContextReader } from './reader.js';
import type { LogRecord } from './record.js';

const STEP_HEADER = '##[group]Run ';
const POST_STEP = 'Post job cleanup.';
const JOB_END = 'Cleaning up orphan processes';

/** `actions/checkout@v4`, `./.github/actions/setup` or `docker://alpine` */
const ACTION_NAME = /^(?:[\w.-]+\/[\w./-]+@\S+|\.\/\S*|docker:\/\/\S+)$/;
const HEADER_FIELD = /^(?:shell: |with:$|env:$)/;
/** How the runner ends a script that failed or was stopped. Other `##[error]` lines there are only annotations. */
const SCRIPT_FAILURE =
  /^##\[error\](?:Process completed with exit code|The operation was canceled|The action .{0,300}has timed out|The runner has received a shutdown)/;
/** Prow's runner script traces `+ EXIT_VALUE=1`, and its page has a row `| Result | FAILURE |`. */
const PROW_RESULT = /^\+ EXIT_VALUE=(\d+)|^\|? ?Result\s+\|? ?(SUCCESS|FAILURE)\b/;
/** `... skipping 192 lines ...` */
const SKIPPED_LINES = /^\.\.\. skipping (\d{1,9}) lines \.\.\./;

export const STRUCTURE_TRIGGERS = [
  STEP_HEADER,
  POST_STEP,
  JOB_END,
  '##[error]',
  '+ EXIT_VALUE=',
  '... skipping ',
  '| Result | ',
  'Result\tFAILURE',
  'Result\tSUCCESS',
];

export function plainStep(): Step {
  return { kind: 'plain', title: '', line: 1, time: undefined, outputLine: 1, failure: null };
}

/** The step that this record starts, if it starts one. */
export function stepStartedBy({ text, line, time }: LogRecord, context: ContextReader): Step | null {
  const step = { line, time, outputLine: line + 1, failure: null };
  if (text.startsWith(POST_STEP) || text.startsWith(JOB_END)) return { ...step, kind: 'post', title: text };
  if (!text.startsWith(STEP_HEADER)) return null;

  // A script can open a group of its own called "Run tests". Only the runner's is followed by the script or its settings.
  const title = text.slice(STEP_HEADER.length).trim();
  const following = context(0).after.map((record) => record.text.trim());
  const echoed = following.find((next) => next !== '') === title;
  const header = following.slice(0, Math.max(0, following.indexOf('##[endgroup]')) || undefined);
  if (!echoed && ACTION_NAME.test(title) && !header[0]?.startsWith('shell: '))
    return { ...step, kind: 'action', title };
  return echoed || header.some((next) => HEADER_FIELD.test(next)) ? { ...step, kind: 'script', title } : null;
}

export function endsHeader(text: string): boolean {
  return text.startsWith('##[endgroup]');
}

export function failsStep(text: string, { kind }: Step): boolean {
  return kind === 'script' ? SCRIPT_FAILURE.test(text) : text.startsWith('##[error]');
}

export function endingOf(text: string): Digest['ending'] {
  if (text.startsWith(POST_STEP) || text.startsWith(JOB_END)) return 'complete';
  const [found, status, result] = PROW_RESULT.exec(text) ?? [];
  if (!found) return null;
  return status === '0' || result === 'SUCCESS' ? 'passed' : 'failed';
}

export function skippedLinesOf(text: string): number {
  return Number(SKIPPED_LINES.exec(text)?.[1] ?? 0);
}
