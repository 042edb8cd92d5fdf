import { REACH } from './context.js';
import type { Digest, LogStep } from './digest.js';
import type { ContextReader } from './reader.js';
import type { LogRecord } from './record.js';

const STEP_HEADER = '##[group]Run ';
const HEADER_END = '##[endgroup]';
const POST_STEP = 'Post job cleanup.';
const JOB_END = 'Cleaning up orphan processes';
const TRAVIS_COMMAND = 'travis_time:start:';
const HEADER_LINES_READ = 12;
/** `actions/checkout@v4`, `./.github/actions/setup` or `docker://alpine` */
const ACTION_NAME = /^(?:[\w.-]+\/[\w./-]+@\S+|\.\/\S*|docker:\/\/\S+)$/;
const HEADER_FIELD = /^(?:shell: |with:$|env:$)/;
/** How GitHub, Prow, Travis and Jenkins end a script that failed or was stopped. */
const LAST_WORD =
  /^(?:##\[error\](?:Process completed with exit code|The operation was canceled|The action .{0,300}has timed out|The runner has received a shutdown)|\+ EXIT_VALUE=[1-9]|The command ".*" (?:failed and )?exited with [1-9]|Build step '.*' marked build as failure)/;
/** Prow's `+ EXIT_VALUE=1` and the row `| Result | FAILURE |` of its page; the last line of Travis, Jenkins and GitLab */
const JOB_RESULT =
  /^(?:\+ EXIT_VALUE=|Done\. Your build exited with )(\d+)|^(?:\|? ?Result\s+\|? ?|Finished: )(SUCCESS|FAILURE)\b|^ERROR: Job failed/;
/** `... skipping 192 lines ...` */
const SKIPPED_LINES = /^\.\.\. skipping (\d{1,9}) lines \.\.\./;
/** `@@ -10,3 +10,4 @@`. A test runner indents the diffs in its reports. */
const HUNK_HEADER = /^@@ -\d+(?:,(\d{1,9}))? \+\d+(?:,(\d{1,9}))? @@/;

export const STRUCTURE_TRIGGERS = [
  STEP_HEADER,
  HEADER_END,
  POST_STEP,
  JOB_END,
  TRAVIS_COMMAND,
  '##[error]',
  '+ EXIT_VALUE=',
  '... skipping ',
  '| Result | ',
  'Result\tFAILURE',
  'Result\tSUCCESS',
  'The command "',
  'Your build exited',
  'marked build as',
  'Finished: ',
  'Job failed',
  ...Array.from({ length: 10 }, (_, digit) => `@@ -${digit}`),
];

export function plainStep(): LogStep {
  return { kind: 'plain', title: '', line: 1, time: undefined, outputLine: 1, failure: null };
}

/** The step that this record starts, if it starts one. */
export function stepStartedBy({ text, line, time }: LogRecord, context: ContextReader): LogStep | null {
  const step = (kind: LogStep['kind'], title: string, outputLine = line + 1): LogStep => ({
    kind,
    title,
    line,
    time,
    outputLine,
    failure: null,
  });
  if (text.startsWith(POST_STEP) || text.startsWith(JOB_END)) return step('post', text);
  if (!text.startsWith(STEP_HEADER) && !text.startsWith(TRAVIS_COMMAND)) return null;
  const following = context(REACH.error)
    .after(HEADER_LINES_READ)
    .map((record) => record.text.trim());
  if (text.startsWith(TRAVIS_COMMAND)) {
    const command = following[0]?.startsWith('$ ') ? following[0].slice(2) : null;
    return command === null ? null : step('command', command, line + 2);
  }

  // A script can open a group of its own called "Run tests". Only the runner's is followed by the script or its settings.
  const title = text.slice(STEP_HEADER.length).trim();
  const echoed = following.find((next) => next !== '') === title;
  const header = following.slice(0, Math.max(0, following.indexOf(HEADER_END)) || undefined);
  const isAction = header[0] === 'with:' || (ACTION_NAME.test(title) && !header[0]?.startsWith('shell: '));
  if (!echoed && isAction) return step('action', title);
  return echoed || header.some((next) => HEADER_FIELD.test(next)) ? step('script', title) : null;
}

export function endsHeader(text: string): boolean {
  return text.startsWith(HEADER_END);
}

/** `final` where the runner ends the step with this line. Any other `##[error]` may be a mere annotation. */
export function readFailureLine(text: string): { final: boolean } | null {
  const final = LAST_WORD.test(text);
  return final || text.startsWith('##[error]') ? { final } : null;
}

export function readEnding(text: string): Digest['ending'] {
  if (text.startsWith(POST_STEP) || text.startsWith(JOB_END)) return 'complete';
  const [found, status, result] = JOB_RESULT.exec(text) ?? [];
  if (!found) return null;
  return status === '0' || result === 'SUCCESS' ? 'passed' : 'failed';
}

export function countSkippedLines(text: string): number {
  return Number(SKIPPED_LINES.exec(text)?.[1] ?? 0);
}

/** How many lines at most the hunk of a diff has that this line starts; undefined where it starts none. */
export function measureHunk(text: string): number | undefined {
  const [header, removed = 1, added = 1] = HUNK_HEADER.exec(text) ?? [];
  return header === undefined ? undefined : Number(removed) + Number(added);
}
