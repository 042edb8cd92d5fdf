import type { Phase, Step } from '../../logs/digest.js';
import { explanationOf } from './explanation.js';
import type { FailedStep } from './failed-step.js';
import { failureAmong, isSpecific } from './failure.js';
import { errorBehindGate, isGate } from './gate.js';
import { lastWordsOf } from './last-words.js';
import { isStopped, persistedUntil } from './stopped.js';
import { isLive, isTelling, type Suspect } from './suspect.js';

/** `+ exit 1`, as `set -x` shows a script that gives up. */
const GIVES_UP = /^\++ exit [1-9]/;
/** An error that a program only logged is not its reason to stop if this many lines follow it. */
const LINES_TO_MOVE_ON = 30;

export interface Lead {
  lead: Suspect;
  /** The symptom that the lead explains, where it was found through one. */
  through?: Suspect;
}

/** The error that failed the step. */
export function leadIn(suspects: Suspect[], phases: Phase[], failed: FailedStep): Lead | null {
  const found = failureOf(suspects, phases, failed);
  const explanation = found && explanationOf(found, suspects);
  return found ? (explanation ? { lead: explanation, through: found } : { lead: found }) : null;
}

function failureOf(suspects: Suspect[], phases: Phase[], { step, certain }: FailedStep): Suspect | undefined {
  const own = suspects.filter(
    (suspect) => suspect.phase.step === step && isLive(suspect) && precedesFailure(suspect, step),
  );
  const ending = phases.findLast(
    (phase) => phase.step === step && phase.tail !== null && phase.activity !== 'clean-up',
  );
  const candidates = withoutCleanUp(own, ending);
  const stop = own.find(isStopped);
  if (stop) return persistedUntil(stop, candidates) ?? stop;

  const found = (isGate(step, own) ? errorBehindGate(suspects, step) : undefined) ?? failureAmong(candidates);
  if (!certain || (found && !wasLeftBehind(found, ending))) return found;
  const announced = own.find(({ record, strength }) => record === step.failure?.record && strength > 0);
  return announced ?? (ending && lastWordsOf(ending)) ?? found ?? own.at(-1);
}

function precedesFailure({ first }: Suspect, { kind, failure }: Step): boolean {
  return kind !== 'script' || failure === null || first <= failure.last;
}

/**
 * A script cleans up before it starts and again after it fails, and both print errors of their own. They count only
 * where the work itself shows no sign of failure.
 */
function withoutCleanUp(suspects: Suspect[], ending: Phase | undefined): Suspect[] {
  const outside = suspects.filter(({ phase }) => phase.activity !== 'clean-up');
  const lastWork = outside.findLast((suspect) => suspect.phase.activity === 'work' && isTelling(suspect))?.phase;
  if (lastWork) return outside.filter(({ phase }) => phase.end <= lastWork.end);
  const gaveUp = ending?.tail?.before.slice(-3).some(({ text }) => GIVES_UP.test(text)) === true;
  return gaveUp || outside.some(isSpecific) ? outside : withoutRoutine(suspects);
}

/** What a clean-up prints each time that it runs, such as that the cluster is already gone, is not what went wrong. */
function withoutRoutine(suspects: Suspect[]): Suspect[] {
  const isOneOff = ({ count, record }: Suspect): boolean => count === 1 && record.text.startsWith('Error: ');
  const oneOffs = suspects.filter((suspect) => isOneOff(suspect) && isSpecific(suspect));
  return oneOffs.length > 0 ? oneOffs : suspects;
}

function wasLeftBehind(found: Suspect, ending: Phase | undefined): boolean {
  const onlyLogged = !found.entry && found.kind === 'logged' && found.count === 1;
  return onlyLogged && ending !== undefined && ending.end - found.last > LINES_TO_MOVE_ON;
}
