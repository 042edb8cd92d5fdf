import { isOutput } from '../../logs/close-phase.js';
import type { Digest, LogStep } from '../../logs/digest.js';
import { messageOfRecord } from '../../logs/record.js';
import { redact } from '../../redact/redact.js';
import type { Note } from '../../report/note.js';

/** How GitHub's runner and Prow's entrypoint say that they stopped a job from outside. */
const STOPPED =
  /^##\[error\](?:The operation was canceled|The action .{0,300}has timed out)|Process did not finish before \S+ timeout/;
/** The status with which `timeout` ends a command. */
const OUT_OF_TIME = /(?:exit code |exited with |EXIT_VALUE=)124\b/;
/** `+ timeout 10m ./bin/kops toolbox enroll`. Group 1 is the command, without its folder. */
const TIMED_COMMAND = /^\++ timeout (?:-\S+ )*\S+ (?:\S*\/)?(.+)/;
const MAX_QUOTED = 300;

/** What the step was doing when its time ran out, if it did. */
export function timeoutNotes({ phases }: Digest, step: LogStep): Note[] {
  const own = phases.filter((phase) => phase.step === step);
  const stop = own.flatMap(({ blocks }) => blocks).find(({ head }) => STOPPED.test(head.text))?.head;
  const timedOut = stop === undefined && OUT_OF_TIME.test(step.failure?.record.text ?? '');
  if (!stop && !timedOut) return [];

  const ending = own.findLast(({ tail, activity }) => tail && activity !== 'clean-up') ?? own.at(-1);
  const tail = (ending?.tail ?? []).filter(({ line }) => !stop || line < stop.line);
  const last = tail.findLast(isOutput);
  const command = timedOut ? tail.map(({ text }) => TIMED_COMMAND.exec(text)?.[1]).findLast(Boolean) : undefined;
  const silence = (Date.parse(stop?.time ?? '') - Date.parse(last?.time ?? step.time ?? '')) / 1000;
  const quoted = (text: string): string => redact(text).trim().slice(0, MAX_QUOTED);
  return [
    {
      type: 'timeout',
      step: step.kind === 'plain' ? null : quoted(step.title),
      lastOutput: last ? quoted(messageOfRecord(last.text)) : null,
      silentSeconds: Number.isNaN(silence) ? null : Math.round(silence),
      ...(command !== undefined && { command: quoted(command) }),
    },
  ];
}
