import type { Step } from '../../logs/digest.js';
import { messageOfRecord } from '../../logs/record.js';
import { redact } from '../../redact/redact.js';
import type { Note } from '../../report/note.js';
import { isRetried, isTelling, type Suspect } from './suspect.js';
import { outputAmong } from './tail.js';

/** How GitHub's runner and Prow's entrypoint say that they stopped a job from outside. */
const STOPPED =
  /^##\[error\](?:The operation was canceled|The action .{0,300}has timed out)|Process did not finish before \S+ timeout/;
/** One round of `kops validate cluster` prints a table this long. */
const LINES_IN_A_ROUND = 80;
const MAX_QUOTED = 300;

export function isStopped({ record }: Suspect): boolean {
  return STOPPED.test(record.text);
}

/** The error that was still being repeated when time ran out. */
export function persistedUntil(stop: Suspect, candidates: Suspect[]): Suspect | undefined {
  const repeating = candidates.filter(
    (suspect) =>
      suspect !== stop &&
      isTelling(suspect) &&
      suspect.count > 1 &&
      suspect.last < stop.last &&
      stop.last - suspect.last <= (isRetried(suspect, suspect.entry) ? LINES_IN_A_ROUND : 3),
  );
  return repeating.findLast(({ entry }) => entry && !entry.generic) ?? repeating.at(-1);
}

export function timeoutNote(stop: Suspect, step: Step): Note {
  const last = outputAmong(stop.context.before, step).at(-1);
  const silence = (Date.parse(stop.record.time ?? '') - Date.parse(last?.time ?? step.time ?? '')) / 1000;
  return {
    type: 'timeout',
    step: step.kind === 'plain' ? null : redact(step.title).slice(0, MAX_QUOTED),
    lastOutput: last ? redact(messageOfRecord(last.text)).trim().slice(0, MAX_QUOTED) : null,
    silentSeconds: Number.isNaN(silence) ? null : Math.round(silence),
  };
}
