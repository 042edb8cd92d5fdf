import { readClock } from '../../../logs/record.js';
import { type Candidate, isLive, isRetried, isTelling } from '../candidates.js';
import { isInPassing, LINES_IN_A_ROUND, type Scene } from '../scene.js';

/** Longer than Kubernetes ever backs off. */
const QUIET_SECONDS = 330;
const DAY_SECONDS = 86_400;
/** An error that nothing retries repeats only if it is among the very last lines. */
const LAST_LINES = 3;

/** Over, or known to be harmless. */
export function recovered(candidate: Candidate): boolean {
  return !isLive(candidate);
}

/** `set -x` shows another command before the work ends. */
export function scriptWentOn(candidate: Candidate, scene: Scene): boolean {
  const { nextCommandLine, head, last } = candidate;
  return nextCommandLine !== null && nextCommandLine - head.line < scene.endOfWork(candidate) - last;
}

/** An exception that a later one wraps. */
export function raisedAgain({ outcome }: Candidate): boolean {
  return outcome === 'raised-again';
}

export function stillRepeating(candidate: Candidate, scene: Scene): boolean {
  const reach =
    isRetried(candidate) || (candidate.entry && !isInPassing(candidate, scene)) ? LINES_IN_A_ROUND : LAST_LINES;
  const isAtEnd = scene.endOfWork(candidate) - candidate.last <= reach;
  return candidate.count > 1 && isAtEnd && !scriptWentOn(candidate, scene) && isLive(candidate) && isTelling(candidate);
}

/** A machine logs many errors while it boots. One that had ceased minutes before the job gave up is not what it waited on. */
export function ceasedEarly({ file, head, entry, kind }: Candidate, { gaveUpAt }: Scene): boolean {
  const clock = readClock(head);
  const wouldRepeat = entry ? entry.transient || entry.role === 'symptom' : kind === 'logged';
  if (file.origin === 'job' || !wouldRepeat || clock === undefined || gaveUpAt === undefined) return false;
  const seconds = (gaveUpAt - clock + DAY_SECONDS) % DAY_SECONDS;
  return seconds > QUIET_SECONDS && seconds < DAY_SECONDS / 2;
}

export function routine(candidate: Candidate, scene: Scene): boolean {
  return scene.isRoutine(candidate);
}
